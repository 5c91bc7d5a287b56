import type { Board, Kind, Seat } from "flipdrop/client";
import { type GameOptions, RulesError } from "flipdrop/engine";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { cellsText } from "../../study-link.ts";
import { arrowKeys } from "../../ui/board/arrow-keys.ts";
import { boardStyle } from "../../ui/board/board-style.ts";
import { Disc } from "../../ui/board/disc.tsx";
import { Button } from "../../ui/button.tsx";
import { Choice } from "../../ui/forms/fields.tsx";
import { Alert } from "../../ui/requests/action.tsx";
import { StudyNode, startAt } from "../tree.ts";

const SEATS = ["0", "1"] as const;
const BRUSHES = [...SEATS, "empty"] as const;

/** A position that is being set up. It has its own rules, and so needs no study to be shown. */
export interface Draft {
  readonly kind: Kind;
  readonly rules: GameOptions["rules"];
  readonly cells: Board["cells"];
  readonly turn: Seat;
}

interface EditorProps {
  readonly draft: Draft;
  readonly onChange: (draft: Draft) => void;
  /** Is given the start of a new study, or nothing if the editing is called off. */
  readonly onDone: (root?: StudyNode) => void;
}

/** @returns A draft of that node's position. */
export function draftOf({ game, shown }: StudyNode): Draft {
  const { kind, rules, position } = game;
  return { kind, rules: rules.settings, cells: shown.board.cells, turn: position.turn };
}

/** Sets a position up by hand. The rules check it only at the end. */
export function PositionEditor({ draft, onChange, onDone }: EditorProps): VNode {
  const { kind, rules, cells, turn } = draft;
  const { shown } = useMemo(() => new StudyNode(startAt(kind, { rules })), [kind, rules]);
  const { players, board } = shown;
  const [brush, setBrush] = useState<(typeof BRUSHES)[number]>("0");
  const [tabStop, setTabStop] = useState(0);
  const [fault, setFault] = useState<string>();
  const nameOf = (value: string): string => players[Number(value)]?.name ?? "Empty";

  function change(parts: Partial<Draft>): void {
    onChange({ ...draft, ...parts });
    setFault(undefined);
  }

  /** A second press takes the piece away again. */
  function paint(x: number, y: number): void {
    const piece = brush === "empty" ? null : (Number(brush) as Seat);
    const row = cells[y] ?? [];
    change({ cells: cells.with(y, row.with(x, row[x] === piece ? null : piece)) });
  }

  function finish(): void {
    try {
      onDone(
        new StudyNode(startAt(kind, { rules, position: { rows: cellsText({ cells }), turn } })),
      );
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      setFault(error.message.replace(/ Rows are given.*/, ""));
    }
  }

  return (
    <main class={`play study ${kind}`} style={boardStyle(shown)}>
      <div class="table">
        <div class="stage">
          <fieldset
            class="board editor"
            aria-label="Board"
            style={{ "--columns": board.width }}
            data-repeatable
            onKeyDown={arrowKeys(board.width)}
          >
            {cells.flatMap((row, y) =>
              row.map((seat, x) => (
                <button
                  key={`${x},${y}`}
                  type="button"
                  aria-label={`Column ${x + 1}, row ${y + 1}: ${seat === null ? "empty" : players[seat].name}`}
                  tabIndex={y * board.width + x === tabStop ? 0 : -1}
                  onFocus={() => setTabStop(y * board.width + x)}
                  onClick={() => paint(x, y)}
                >
                  {seat !== null && <Disc seat={seat} color={players[seat].color} />}
                </button>
              )),
            )}
          </fieldset>
        </div>
      </div>
      <div class="card stack">
        <h1>Set up a position</h1>
        <Choice legend="Place" values={BRUSHES} chosen={brush} onChoose={setBrush}>
          {nameOf}
        </Choice>
        <Choice
          legend="To move"
          values={SEATS}
          chosen={SEATS[turn]}
          onChoose={(seat) => change({ turn: Number(seat) as Seat })}
        >
          {nameOf}
        </Choice>
        {fault && <Alert>{fault}</Alert>}
        <div class="row">
          <Button
            look="grow"
            onPress={() => change({ cells: cells.map((row) => row.map(() => null)) })}
          >
            Clear
          </Button>
          <Button look="grow" onPress={() => onDone()}>
            Cancel
          </Button>
          <Button look="primary grow" onPress={finish}>
            Analyse
          </Button>
        </div>
      </div>
    </main>
  );
}
