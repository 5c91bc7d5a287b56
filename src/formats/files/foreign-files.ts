// Recognises files that hold no text, so that nobody is asked for their charset.
import type { Refusal } from "../../engine/refusal.ts";
import { readLatin1 } from "./bytes.ts";
import { unreadable } from "./format.ts";

/** It reaches past the signature of a tar file. */
const HEAD_LENGTH = 512;
const TAR_SIGNATURE_AT = 257;

const ARCHIVES = {
  zip: "PK\x03\x04",
  gzip: "\x1f\x8b",
  bzip2: "BZh",
  xz: "\xfd7zXZ",
  Zstandard: "\x28\xb5\x2f\xfd",
  "7z": "7z\xbc\xaf",
  RAR: "Rar!\x1a",
};
const PICTURES = ["\x89PNG", "\xff\xd8\xff", "GIF87a", "GIF89a"];
const OLD_OFFICE = "\xd0\xcf\x11\xe0";
/** Newer office documents are zip archives, whose first file has one of these names. */
const OFFICE_PART = /\[Content_Types\]\.xml|_rels\/|docProps\/|xl\/|mimetypeapplication\/vnd/;

/** @returns What the file is and what to do with it, if its first bytes show an archive, a document or a picture. */
export function refuseForeignFile(bytes: Uint8Array): Refusal | null {
  const head = readLatin1(bytes, 0, HEAD_LENGTH);
  const archive = head.startsWith("ustar", TAR_SIGNATURE_AT)
    ? "tar"
    : Object.entries(ARCHIVES).find(([, signature]) => head.startsWith(signature))?.[0];
  if (head.startsWith(OLD_OFFICE) || (archive === "zip" && OFFICE_PART.test(head)))
    return unreadable("The file is a spreadsheet or a document. Save it as CSV or as plain text.");
  if (archive)
    return unreadable(`The file is an archive, in the ${archive} format. Unpack it first.`);
  if (head.startsWith("%PDF-")) return unreadable("The file is a PDF. Copy the moves out of it.");
  if (PICTURES.some((signature) => head.startsWith(signature)))
    return unreadable("The file is a picture. Only written moves can be read.");
  return null;
}

/** @returns A refusal if the file has a run of zeros, which no charset gives to text. */
export function refuseBinaryData(bytes: Uint8Array): Refusal | null {
  return readLatin1(bytes, 0, HEAD_LENGTH).includes("\0\0\0\0")
    ? unreadable("The file holds binary data, in none of the formats that can be read.")
    : null;
}
