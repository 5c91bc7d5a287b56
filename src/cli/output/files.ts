// The files that commands write.
import {
  accessSync,
  appendFileSync,
  constants,
  existsSync,
  openSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { UserError } from "../../user-error.ts";

/** A file that is only added to, a whole record at a time, so that a kill loses nothing that was written. */
export class AppendOnlyFile {
  readonly path: string;
  #descriptor: number | undefined;

  /**
   * The file is not made until there is something to write.
   * @throws UserError if it could not be written.
   */
  constructor(path: string) {
    this.path = path;
    checkWritable(path);
  }

  /** @throws UserError if it cannot be written. */
  append(text: string): void {
    writing(this.path, () => {
      this.#descriptor ??= openSync(this.path, "a");
      appendFileSync(this.#descriptor, text);
    });
  }
}

/** @throws UserError if the file could not be written. It is not made or changed. */
export function checkWritable(path: string): void {
  writing(path, () => {
    const exists = existsSync(path);
    if (exists && statSync(path).isDirectory()) throw new Error("It is a folder.");
    accessSync(exists ? path : dirname(path), constants.W_OK);
  });
}

/** @throws UserError if the file cannot be written. */
export function replaceFile(path: string, text: string): void {
  writing(path, () => writeFileSync(path, text));
}

function writing(path: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    throw new UserError(`${path} cannot be written. ${(error as Error).message}`);
  }
}
