import { positionKey } from "../engine/board-text.ts";
import { stepsOf } from "../engine/game/history.ts";
import { createRules, findKind } from "../engine/games.ts";
import type { LocalGame } from "../engine/local-game.ts";
import { readOpening } from "../engine/opening.ts";
import { assertAccepted } from "../engine/refusal.ts";
import { imagesOf } from "../engine/symmetry.ts";
import { variantOf } from "../formats/files/dialects.ts";

/** For each kind of game: the name of every image of its named positions. */
const namesByKind = new Map<string, Map<string, string>>();

/**
 * Goes by positions, so a name is found under any symmetry and after any order of moves.
 * @returns The name of the last well-known opening that the game has passed through, if any.
 */
export function openingName(game: LocalGame): string | undefined {
  const names = namesOf(game.kind);
  const positions = [game.state.start, ...stepsOf(game.state).map(({ position }) => position)];
  return positions
    .map((position) => names.get(positionKey(position)))
    .findLast((name) => name !== undefined);
}

/** @returns Whether the game has the rules whose games the explorer counts. Passing by itself changes no game. */
export function hasUsualRules({ rules }: LocalGame): boolean {
  return variantOf(rules) === null;
}

function namesOf(kind: string): Map<string, string> {
  const known = namesByKind.get(kind);
  if (known) return known;
  const { openingNames = {} } = assertAccepted(findKind(kind));
  const rules = assertAccepted(createRules(kind));
  const names = new Map<string, string>();
  for (const [name, moves] of Object.entries(openingNames)) {
    const { end } = assertAccepted(readOpening(rules, { moves }));
    for (const board of imagesOf(end.board, rules.symmetry))
      names.set(positionKey({ ...end, board }), name);
  }
  namesByKind.set(kind, names);
  return names;
}
