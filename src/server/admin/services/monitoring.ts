import type { Games } from "../../games/index.ts";
import type { StuckConsumer } from "../../platform/feed/types.ts";
import type { Platform } from "../../platform/platform.ts";

/** Tells how the server is doing. */
export class Monitoring {
  constructor(
    private readonly platform: Pick<Platform, "database" | "feed" | "metrics">,
    private readonly games: Games,
  ) {}

  /**
   * A stuck consumer does not fail the check: every server would fail at once, though games go on.
   * @returns The consumers of the feed that are stuck.
   * @throws UnavailableError or CorruptDatabaseError unless moves can be stored.
   */
  async checkHealth(): Promise<StuckConsumer[]> {
    this.platform.database.checkIntact();
    await this.games.clock.checkHeartbeat();
    return this.platform.feed.stuckConsumers;
  }

  /** @returns The metrics in Prometheus's text format, with its media type. */
  async metrics(): Promise<{ type: string; text: string }> {
    const { metrics } = this.platform;
    return { type: metrics.contentType, text: await metrics.collect() };
  }
}
