import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";

async function startProcess(): Promise<ChildProcess> {
  const child = fork("bench/support/bystander.ts");
  await once(child, "message");
  return child;
}

/** Runs `bystander.ts`, an ordinary player, beside some load. */
export class Bystander {
  private constructor(private child: ChildProcess) {}

  static async start(): Promise<Bystander> {
    return new Bystander(await startProcess());
  }

  /** @returns How long each of its requests took. If one is refused, that counts as an endless wait. */
  async beside(url: string, load: () => Promise<unknown>): Promise<number[]> {
    const report = new Promise<number[] | null>((resolve) => {
      this.child
        .removeAllListeners("exit")
        .once("exit", () => resolve(null))
        .once("message", (times) => resolve(times as number[]));
    });
    this.child.send(url);
    await load();
    this.child.send("stop", () => {});
    const times = await report;
    if (!times) {
      this.child = await startProcess();
      return [Infinity];
    }
    this.child.send("next");
    await once(this.child, "message");
    return times;
  }

  stop(): void {
    this.child.kill();
  }
}
