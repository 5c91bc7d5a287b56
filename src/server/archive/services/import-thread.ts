import { ApiError, errorCodeOf } from "../../platform/api-error.ts";
import { WorkerThread } from "../../platform/worker-thread.ts";
import type * as tasks from "./import-worker.ts";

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
  /** An open file lives in the thread, so an import runs all its tasks within `keptFor`. */
  readonly worker = new WorkerThread("dist/server/archive/services/import-worker.js", {
    name: "open",
    resourceLimits: {
      maxOldGenerationSizeMb: MAX_HEAP_MB,
      maxYoungGenerationSizeMb: YOUNG_HEAP_MB,
    },
  });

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
    const answer = await this.worker.run<Answer<Name> & Partial<tasks.RefusalMessage>>(task, {
      name,
      transferList,
    });
    if (answer?.refusal) throw errorWithAdvice(answer.refusal);
    return answer;
  }
}

/** Adds how to mend the HTTP request, which the file readers do not know. `errors` has the cause alone, for frontends. */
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
