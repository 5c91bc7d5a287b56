import { collectDefaultMetrics, Gauge, Registry } from "prom-client";
import { sharedRun } from "./database/batcher.ts";

/** What Prometheus is shown. Each feature adds its own. */
export class Metrics {
  readonly #registry = new Registry();
  /** Pass it to a metric of prom-client's to add that. */
  readonly registers = [this.#registry];
  /** Gives all metrics as text. That takes milliseconds, so callers that come together share it. */
  readonly collect = sharedRun(() => this.#registry.metrics());
  readonly contentType = this.#registry.contentType;

  constructor() {
    collectDefaultMetrics({ register: this.#registry });
  }

  /** Adds a value that is read at each collection. */
  gauge(name: string, help: string, read: () => number | Promise<number>): void {
    new Gauge({
      name,
      help,
      registers: this.registers,
      async collect(): Promise<void> {
        this.set(await read());
      },
    });
  }

  /** Adds values that are read at each collection, one for each value of a label. */
  gaugeBy(label: string, name: string, help: string, read: () => Iterable<[string, number]>): void {
    new Gauge({
      name,
      help,
      labelNames: [label],
      registers: this.registers,
      collect(): void {
        for (const [key, value] of read()) this.set({ [label]: key }, value);
      },
    });
  }
}
