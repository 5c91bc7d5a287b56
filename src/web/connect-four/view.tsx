import "./connect-four.css";
import type { RulesOf } from "flipdrop/client";
import type { VNode } from "preact";
import { countTo, type GameView } from "../game-view.ts";
import { drafted } from "../ui/forms/draft.ts";
import { Checkbox, Slider } from "../ui/forms/fields.tsx";
import { ConnectFourBoard } from "./board.tsx";

type Rules = RulesOf<"connect-four">;

const USUAL = { width: 7, height: 6, length: 4 };
const SIDES = { min: 4, max: 12 };
const SHAPE_GRID = countTo(5);
const PERCENT = 100;

export const connectFour: GameView = {
  title: "Connect Four",
  tagline: "Line up four to win",
  emblem: ["...0", "..01", ".011", "0110"],
  colors: ["#e5484d", "#f7c531"],
  sides: ["Red", "Yellow"],
  hasScore: false,
  playersPickColors: true,
  openingPlies: 4,
  formats: ["json", "transcript", "pgn"],
  usualStart: `${"-".repeat(USUAL.width * USUAL.height)} X`,
  headroom: 1,
  Board: ConnectFourBoard,
  RuleFields,
  readRules,
  describeRules,
  describeEnding: ({ reason }) => (reason === "board-full" ? "on a full board" : ""),
  describeMove: (move) => `column ${move}`,
};

function RuleFields(): VNode {
  return (
    <>
      <div class="row">
        <Slider label="Columns" name="width" {...SIDES} initial={USUAL.width} />
        <Slider label="Rows" name="height" {...SIDES} initial={USUAL.height} />
      </div>
      <Slider label="Line length" name="length" min={3} max={SIDES.max} initial={USUAL.length} />
      <fieldset>
        <legend>Draw a winning shape</legend>
        <div class="shape">
          <div class="shape-grid">
            {SHAPE_GRID.flatMap((y) =>
              SHAPE_GRID.map((x) => (
                <input
                  key={`${x},${y}`}
                  type="checkbox"
                  name={`${x},${y}`}
                  defaultChecked={Boolean(drafted(`${x},${y}`))}
                  aria-label={`Row ${y}, column ${x}`}
                />
              )),
            )}
          </div>
          <div class="stack">
            <Checkbox label="Turned or mirrored too" name="rotate" isOn />
            <Checkbox label="A line still wins" name="line" isOn />
          </div>
        </div>
      </fieldset>
      <Slider
        label="Shuffle after a move"
        name="chance"
        min={0}
        max={PERCENT}
        step={5}
        initial={0}
        describe={(percent) => (percent ? `${percent}% chance` : "Never")}
      />
    </>
  );
}

function readRules(form: FormData): Rules {
  const read = (name: string): number => Number(form.get(name));
  const rows = SHAPE_GRID.map((y) =>
    SHAPE_GRID.map((x) => (form.has(`${x},${y}`) ? "X" : ".")).join(""),
  );
  const win: Rules["win"] = [];
  const hasShape = rows.join("").includes("X");
  if (form.has("line") || !hasShape) win.push({ type: "line", length: read("length") });
  if (hasShape) win.push({ type: "shape", rows: cropped(rows), rotate: form.has("rotate") });
  const chance = read("chance") / PERCENT;
  const events: Rules["events"] = chance ? [{ type: "shuffle", chance }] : [];
  return { width: read("width"), height: read("height"), win, events };
}

function cropped(rows: string[]): string[] {
  const isUsed = (row: string): boolean => row.includes("X");
  const left = Math.min(...rows.filter(isUsed).map((row) => row.indexOf("X")));
  const right = Math.max(...rows.map((row) => row.lastIndexOf("X")));
  return rows
    .slice(rows.findIndex(isUsed), rows.findLastIndex(isUsed) + 1)
    .map((row) => row.slice(left, right + 1));
}

function describeRules({ width, height, win, events }: Rules): (string | false)[] {
  const goal = win.map((way) => (way.type === "line" ? `${way.length} in a row` : "a shape"));
  return [
    (width !== USUAL.width || height !== USUAL.height) && `${width}×${height}`,
    goal.join() !== `${USUAL.length} in a row` && goal.join(" or "),
    ...events.map(({ type, chance }) => `${Math.round(chance * PERCENT)}% ${type}`),
  ];
}
