import type { Piscina } from "piscina";
import { packageFile } from "../../../package-files.ts";
import { NICE_INCREMENT } from "../../../search/pool/threads.ts";
import { ApiError } from "../../platform/api-error.ts";

const IDLE_MS = 30_000;
/** That many take a few seconds. */
const MAX_WAITING = 200;

const BUSY = new ApiError(
  "busy",
  "The server has all the pictures to draw that it can take. Try again shortly.",
);

/** The thread that turns SVG into PNG. It starts with the first picture, and ends when it has been idle. */
export class PngThread {
  #piscina: Promise<Piscina> | null = null;

  /** @throws ApiError if too many are waiting. */
  async render(svg: string): Promise<Buffer> {
    this.#piscina ??= start();
    const piscina = await this.#piscina;
    if (piscina.queueSize >= MAX_WAITING) throw BUSY;
    return Buffer.from(await piscina.run(svg));
  }

  /** Ends the thread at once. */
  async close(): Promise<void> {
    await (await this.#piscina)?.destroy();
  }
}

async function start(): Promise<Piscina> {
  const { Piscina } = await import("piscina");
  return new Piscina({
    filename: packageFile("dist/server/games/services/png-worker.js"),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MS,
    niceIncrement: NICE_INCREMENT,
  });
}
