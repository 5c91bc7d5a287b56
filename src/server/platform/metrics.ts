import { setImmediate } from "node:timers/promises";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

/** What Prometheus is shown. Each feature adds its own. */
export class Metrics {
  readonly #registry = new Registry();
  readonly #registers = [this.#registry];
  #collecting: Promise<string> | null = null;
  readonly contentType = this.#registry.contentType;

  constructor() {
    collectDefaultMetrics({ register: this.#registry });
  }

  /** Adds a count that only rises. */
  counter(name: string, help: string): Counter {
    return new Counter({ name, help, registers: this.#registers });
  }

  /** Adds a distribution, kept apart for each set of values of the labels. */
  histogram<Label extends string>(
    name: string,
    help: string,
    labelNames: readonly Label[],
    buckets: number[],
  ): Histogram<Label> {
    return new Histogram({ name, help, labelNames, buckets, registers: this.#registers });
  }

  /** Adds a value that is read at each collection. */
  gauge(name: string, help: string, read: () => number | Promise<number>): void {
    new Gauge({
      name,
      help,
      registers: this.#registers,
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
      registers: this.#registers,
      collect(): void {
        for (const [key, value] of read()) this.set({ [label]: key }, value);
      },
    });
  }

  /** @returns All metrics as text. That takes milliseconds, so callers that come together share it. */
  collect(): Promise<string> {
    this.#collecting ??= setImmediate().then(() => {
      this.#collecting = null;
      return this.#registry.metrics();
    });
    return this.#collecting;
  }
}
