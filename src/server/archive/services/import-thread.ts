import type { Piscina } from "piscina";
import { packageFile } from "../../../package-files.ts";
import { NICE_INCREMENT } from "../../../search/pool/threads.ts";
import { ApiError, errorCodeOf } from "../../platform/api-error.ts";
import type * as tasks from "./import-worker.ts";

const IDLE_MS = 30_000;
/** Room for the text and the entries of all the files that may be uploaded at once. */
const MAX_HEAP_MB = 512;
/** Reading makes much garbage that dies young, and the default would take 48 MB for it. */
const YOUNG_HEAP_MB = 16;

type Tasks = typeof tasks;
type Answer<Name extends keyof Tasks> = Exclude<ReturnType<Tasks[Name]>, tasks.RefusalMessage>;

/**
 * The thread that decodes, parses and checks imported files, so that no file, whatever it holds,
 * can hold up the event loop. It starts with the first import, and ends when it has been idle.
 */
export class ImportThread {
  #piscina: Promise<Piscina> | null = null;

  /**
   * @param name - A function of `import-worker.ts`.
   * @param transferList - Memory that is handed over to the thread, instead of being copied.
   * @throws ApiError if the file is refused; another error if the thread fails, or is ended.
   */
  async run<Name extends keyof Tasks>(
    name: Name,
    task: Parameters<Tasks[Name]>[0],
    transferList: ArrayBuffer[] = [],
  ): Promise<Answer<Name>> {
    this.#piscina ??= this.#start();
    const answer = await (await this.#piscina).run(task, { name, transferList });
    if (answer?.refusal) throw errorWithAdvice(answer.refusal);
    return answer;
  }

  /** Ends the thread at once. */
  async close(): Promise<void> {
    await (await this.#piscina)?.destroy();
  }

  async #start(): Promise<Piscina> {
    const { Piscina } = await import("piscina");
    return new Piscina({
      filename: packageFile("dist/server/archive/services/import-worker.js"),
      name: "open",
      minThreads: 0,
      // An open file lives in its thread, so there must be only one.
      maxThreads: 1,
      idleTimeout: IDLE_MS,
      niceIncrement: NICE_INCREMENT,
      resourceLimits: {
        maxOldGenerationSizeMb: MAX_HEAP_MB,
        maxYoungGenerationSizeMb: YOUNG_HEAP_MB,
      },
      execArgv: [],
      recordTiming: false,
    });
  }
}

/** Adds how to mend the request, which the file readers do not know. `errors` has it without HTTP, for frontends. */
function errorWithAdvice({ code, detail, facts }: tasks.RefusalMessage["refusal"]): ApiError {
  const error = (advice: string, path: string): ApiError =>
    new ApiError(errorCodeOf(code), detail + advice, { errors: [{ path, message: detail }] });
  switch (facts.fileFault) {
    case "empty":
      return error(" With curl, use --data-binary @FILE.", "body");
    case "undecodable":
      return error(
        ' For example: "Content-Type: text/plain; charset=windows-1252" (or utf-16).',
        "charset",
      );
    case "columns":
      return error(" Add ?firstColumn=0, or 1.", "firstColumn");
    default:
      return new ApiError(errorCodeOf(code), detail);
  }
}
