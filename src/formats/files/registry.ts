import { connectX } from "../connect-four/connectx.ts";
import { archive } from "../json/archive.ts";
import { ggf } from "../othello/ggf.ts";
import { obf } from "../othello/obf.ts";
import { othelloQuest } from "../othello/othello-quest.ts";
import { sgf } from "../othello/sgf.ts";
import { wthor } from "../othello/wthor.ts";
import { csv } from "./csv.ts";
import type { BinaryFormat, ReadableFormat, TextFormat } from "./format.ts";
import { labelled } from "./labelled.ts";
import { pgn } from "./pgn.ts";
import { transcript } from "./transcript.ts";

/** The registry of text formats that are both read and written. */
export const TEXT_FORMATS: readonly TextFormat[] = [archive, pgn, ggf, sgf, transcript];

/** The formats in which a line can be read by itself. */
export const LINE_FORMATS: readonly ReadableFormat[] = [obf, transcript];

/** The registry of all text formats. A file is taken for the first that recognises it. */
export const READABLE_FORMATS: readonly ReadableFormat[] = [
  othelloQuest,
  connectX,
  archive,
  pgn,
  ggf,
  sgf,
  csv,
  labelled,
  ...LINE_FORMATS,
];

/** The registry of binary formats, which are asked first. */
export const BINARY_FORMATS: readonly BinaryFormat[] = [wthor];

/** The names of the formats that games can be exported in. */
export const WRITTEN_FORMATS = TEXT_FORMATS.map(({ name }) => name);

/** The names of the formats that games can be imported from. */
export const READ_FORMATS = [
  ...new Set([...TEXT_FORMATS, ...BINARY_FORMATS, ...READABLE_FORMATS].map(({ name }) => name)),
];
