// The interface of `#search-loader`. `imports` in package.json picks its implementation by platform.

/** Reads the files that the searchers need: kernels, weights and the opening book. */
export interface AssetLoader {
  /**
   * @param path - From the package root, such as `assets/connect-four-book.bin`.
   * @returns The file's content, decompressed if its name ends in `.gz`.
   * @throws If the file is missing.
   */
  read(path: string): Uint8Array;
}

export declare const assets: AssetLoader;
