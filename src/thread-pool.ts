import type { Piscina } from "piscina";
import { packageFile } from "./package-files.ts";

/** Only Linux can lower the priority of one thread without that of its whole process. */
export const NICE_INCREMENT = process.platform === "linux" ? 5 : 0;

/**
 * Piscina would load a module with `require`, and Node 20 aborts the whole process if a thread is
 * ended during that. With this flag it uses `import`. The main thread's flags, such as a
 * profiler's, are not passed on.
 */
const THREAD_FLAGS = ["--no-experimental-require-module"];

export type ThreadPoolOptions = NonNullable<ConstructorParameters<typeof Piscina>[0]>;

/**
 * Starts worker threads that can be ended at any moment. Their library is loaded only now.
 * @param file - The built module that they run, from the package's root.
 */
export async function startThreadPool<Task = unknown, Answer = unknown>(
  file: string,
  options: ThreadPoolOptions,
): Promise<Piscina<Task, Answer>> {
  const { Piscina } = await import("piscina");
  return new Piscina({
    filename: packageFile(file),
    execArgv: THREAD_FLAGS,
    recordTiming: false,
    ...options,
  });
}
