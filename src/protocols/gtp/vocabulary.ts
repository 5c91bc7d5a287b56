// What both ends of GTP agree on. It is version 2 as Quarry speaks it for Othello: a1 is the top
// left, no column letter is skipped, and forced passes are left unsaid.

/** Each seat's colour. Edax takes them only in lower case. */
export const COLORS = ["black", "white"] as const;

/** Our extension that sets any rules: the game's kind, and its `rules` as JSON. */
export const SET_RULES = "flipdrop-rules";

/** Our extension that sets a position: its cells row by row, and the colour to move. */
export const SET_POSITION = "flipdrop-position";
