import { archive } from "../json/archive.ts";
import { ggf } from "../othello/ggf.ts";
import { sgf } from "../othello/sgf.ts";
import { wthor } from "../othello/wthor.ts";
import type { BinaryFormat, TextFormat } from "./format.ts";
import { pgn } from "./pgn.ts";
import { transcript } from "./transcript.ts";

/** The registry of text formats. A file is taken for the first that recognises it. */
export const TEXT_FORMATS: readonly TextFormat[] = [archive, pgn, ggf, sgf, transcript];

/** The registry of binary formats, which are asked first. */
export const BINARY_FORMATS: readonly BinaryFormat[] = [wthor];

/** The names of the formats that games can be exported in. */
export const WRITTEN_FORMATS = TEXT_FORMATS.map(({ name }) => name);

/** The names of the formats that games can be imported from. */
export const READ_FORMATS = [...WRITTEN_FORMATS, ...BINARY_FORMATS.map(({ name }) => name)];
