import { gameFilesAmong } from "flipdrop/client";

/** What is sent in one request. */
export interface Upload {
  readonly name: string;
  readonly content: Blob | string;
}

/** @returns An upload for each file of games. Lists of names among the files go with their games. */
export function uploadsOf(files: readonly File[]): Upload[] {
  return gameFilesAmong(files, ({ name }) => name).map(({ file, companion }) => {
    const companions = files.filter(({ name }) => companion?.test(name));
    return { name: file.name, content: new Blob([file, ...companions]) };
  });
}

/** @returns The files that were dropped or pasted, or else the text. */
export function uploadsIn(data: DataTransfer | null): Upload[] {
  if (data?.files.length) return uploadsOf([...data.files]);
  const text = data?.getData("text/plain").trim();
  return text ? [{ name: "Pasted text", content: text }] : [];
}
