import "./square-board.css";
import type { Cell } from "flipdrop/client";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type BoardProps, countTo, isAt } from "../../game-view.ts";
import { arrowKeys } from "./arrow-keys.ts";
import { Disc } from "./disc.tsx";
import { GhostPiece } from "./ghost.tsx";

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/**
 * The `Board` of any game whose moves name squares. Each is a button: Tab reaches one, and the arrow
 * keys the rest. The game's style sheet sets `--board` and `--frame`.
 */
export function SquareBoard({ game, before, playable, hint, ghosts, onMove }: BoardProps): VNode {
  const { board, players, lastMove } = game;
  const [focused, setFocused] = useState<string>();
  const tabStop = focused ?? playable.find((move) => /\d/.test(move)) ?? "a1";

  function square(cell: Cell): VNode {
    const name = `${LETTERS[cell.x - 1]}${cell.y}`;
    const seat = board.cells[cell.y - 1]?.[cell.x - 1] ?? null;
    const isPlayable = playable.includes(name);
    const isLast = isAt(cell)(lastMove?.cell);
    const ghost = seat === null && ghosts.find(({ move }) => move === name);
    const score = ghost && ghost.isBest !== undefined ? `, ${ghost.label}` : "";
    const content = seat === null ? "empty" : players[seat].color;
    return (
      <button
        type="button"
        aria-label={`${name}, ${isPlayable ? "legal move" : content}${score}`}
        aria-disabled={!isPlayable}
        data-last={isLast}
        data-hint={name === hint}
        tabIndex={name === tabStop ? 0 : -1}
        onFocus={() => setFocused(name)}
        onClick={() => isPlayable && onMove(name)}
      >
        {seat !== null && (
          <span key={seat} class={before && motionOf(cell)} style={{ "--step": stepsTo(cell) }}>
            <Disc seat={seat} color={content} />
          </span>
        )}
        {ghost && <GhostPiece ghost={ghost} game={game} />}
      </button>
    );
  }

  function motionOf(cell: Cell): string | undefined {
    if (isAt(cell)(lastMove?.cell)) return "placed";
    return lastMove?.flipped?.some(isAt(cell)) ? "flipped" : undefined;
  }

  /** Discs turn over in a wave that spreads from the new one. */
  function stepsTo({ x, y }: Cell): number {
    const origin = lastMove?.cell ?? { x, y };
    return Math.max(Math.abs(x - origin.x), Math.abs(y - origin.y));
  }

  return (
    <div class="board squares">
      <table aria-label="Board" onKeyDown={arrowKeys(board.width)}>
        <thead>
          <tr>
            <td />
            {countTo(board.width).map((x) => (
              <th key={x} scope="col">
                {LETTERS[x - 1]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {countTo(board.height).map((y) => (
            <tr key={y}>
              <th scope="row">{y}</th>
              {countTo(board.width).map((x) => (
                <td key={x}>{square({ x, y })}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
