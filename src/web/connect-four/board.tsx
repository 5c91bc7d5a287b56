import { type Board, type Cell, type Game, type RulesOf, seatName } from "flipdrop/client";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type BoardProps, countTo, type Ghost, isAt, piecesOf } from "../game-view.ts";
import { isOnTheClock } from "../seats.ts";
import { arrowKeys } from "../ui/board/arrow-keys.ts";
import { Disc } from "../ui/board/disc.tsx";
import { GhostPiece } from "../ui/board/ghost.tsx";
import { Thumbnail } from "../ui/board/thumbnail.tsx";

type Rules = RulesOf<"connect-four">;

/** The rack, with a button above each column that takes clicks on the whole column. */
export function ConnectFourBoard({
  game,
  before: previous,
  playable,
  hint,
  ghosts,
  onMove,
}: BoardProps): VNode {
  const { board, players, lastMove, result, turn } = game;
  const [tabStop, setTabStop] = useState(String(Math.ceil(board.width / 2)));
  const isShuffled = Boolean(lastMove?.announcements.length);
  // A shuffle's motion hides where the tokens now are.
  const before = isShuffled && isOnTheClock(game) ? undefined : previous;
  const originOf = before && isShuffled ? shuffleOrigins(before, game) : (cell: Cell) => cell;
  const landed = dropGhosts(board, ghosts);

  function token(cell: Cell): VNode {
    const seat = board.cells[cell.y - 1]?.[cell.x - 1] ?? null;
    if (seat === null) {
      const ghost = landed.find(isAt(cell));
      return (
        <>
          <span class="unseen">empty</span>
          {ghost && <GhostPiece ghost={ghost} game={game} />}
        </>
      );
    }
    const origin = originOf(cell);
    const isNew = isAt(origin)(lastMove?.cell);
    const hasWon = result?.cells?.some(isAt(cell));
    return (
      <span
        key={game.ply}
        class="token"
        data-dropped={before && isNew}
        data-shuffled={before && isShuffled}
        data-last={isNew && !isShuffled}
        data-won={hasWon}
        style={{ "--fall": origin.y, "--dx": origin.x - cell.x, "--dy": origin.y - cell.y }}
      >
        <Disc seat={seat} color={players[seat].color} />
        <span class="unseen">{`${seatName(game, seat)}${hasWon ? ", winning" : ""}`}</span>
      </span>
    );
  }

  return (
    <div class="board rack">
      <table aria-label="Board">
        <thead onKeyDown={arrowKeys(board.width)}>
          <tr>
            {countTo(board.width)
              .map(String)
              .map((move) => (
                <th key={move} scope="col">
                  <button
                    type="button"
                    aria-label={`Column ${move}`}
                    aria-disabled={!playable.includes(move)}
                    data-hint={move === hint}
                    tabIndex={move === tabStop ? 0 : -1}
                    style={{ "--rows": board.height }}
                    onFocus={() => setTabStop(move)}
                    onClick={() => playable.includes(move) && onMove(move)}
                  >
                    <span class="number">{move}</span>
                    {turn !== null && <Disc seat={turn} color={players[turn].color} />}
                  </button>
                </th>
              ))}
          </tr>
        </thead>
        <tbody>
          {countTo(board.height).map((y) => (
            <tr key={y}>
              {countTo(board.width).map((x) => (
                <td key={x}>
                  <div class="slot">{token({ x, y })}</div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {before && isShuffled && (
        <b key={game.ply} class="shout" aria-hidden="true">
          Shuffle!
        </b>
      )}
      <WinningShapes rules={game.rules as Rules} />
    </div>
  );
}

/** The moves of a line pile up in a column. The move that was played is no part of that line. */
function dropGhosts({ cells }: Board, ghosts: readonly Ghost[]): (Ghost & Cell)[] {
  return ghosts.map((ghost, index) => {
    const x = Number(ghost.move);
    const free = cells.filter((row) => row[x - 1] === null).length;
    const below = ghosts
      .slice(0, index)
      .filter(({ move, role }) => move === ghost.move && role !== "played");
    return { ...ghost, x, y: free - below.length };
  });
}

function WinningShapes({ rules }: { rules: Rules }): VNode {
  return (
    <div class="shapes">
      {rules.win.map(
        (way) =>
          way.type === "shape" && (
            <p key={way.rows.join()}>
              <Thumbnail
                rows={way.rows.map((row) => row.replace(/x/gi, "0"))}
                colors={["white", "white"]}
              />
              This shape wins{way.rotate && ", turned or mirrored too"}
              <span class="unseen">: {way.rows.join(" / ")}</span>
            </p>
          ),
      )}
    </div>
  );
}

/**
 * The server tells only where a shuffle left the tokens. Any pairing of a player's old cells with
 * their new ones looks right, and reversing the order makes the tokens cross the board.
 */
function shuffleOrigins(before: Board, { board, lastMove }: Game): (cell: Cell) => Cell {
  const dealt = piecesOf(board);
  const old = piecesOf(before);
  if (lastMove?.cell) old.unshift({ ...lastMove.cell, seat: lastMove.seat });
  const origins = dealt.map(({ seat }) => {
    const index = old.findLastIndex((piece) => piece.seat === seat);
    return old.splice(index, 1)[0];
  });
  return (cell) => origins[dealt.findIndex(isAt(cell))] ?? cell;
}
