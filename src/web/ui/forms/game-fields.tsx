// The fields that the forms for a game and for a tournament share.
import type { Kind } from "flipdrop/client";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { GAMES } from "../../games.ts";
import { me } from "../../identity.ts";
import { ACCOUNT_LINK } from "../../route.ts";
import { describeClock } from "../../words.ts";
import { Thumbnail } from "../board/thumbnail.tsx";
import { drafted, UNFOLDED } from "./draft.ts";
import { Checkbox, Choice, Dropdown, Slider } from "./fields.tsx";

const KINDS = Object.keys(GAMES) as [Kind, ...Kind[]];

export const CLOCKS = [
  { initial: 60 },
  { initial: 60, increment: 1 },
  { initial: 180, increment: 2 },
  { initial: 300, increment: 3 },
  { initial: 600, increment: 5 },
  { initial: 1800 },
  { perMove: 30 },
  { perMove: 10 },
  { perMove: 2 },
];
/** The place in `CLOCKS` of the one that is offered where there must be one. */
const USUAL_CLOCK = 3;

export const LEVELS = { min: 1, max: 10, initial: 3 };
const LEVEL_NAMES = ["Beginner", "Casual", "Keen", "Strong", "Expert"];

/** @returns The kind of game that a form has, and the way to change it. */
export function useKind(): [Kind, (kind: Kind) => void] {
  return useState((drafted("Game") ?? KINDS[0]) as Kind);
}

/** The kinds of game, as cards. */
export function KindChoice({
  kind,
  onChoose,
}: {
  kind: Kind;
  onChoose: (kind: Kind) => void;
}): VNode {
  return (
    <Choice legend="Game" values={KINDS} chosen={kind} onChoose={onChoose}>
      {(each) => (
        <span class={`kind ${each}`}>
          <Thumbnail rows={GAMES[each].emblem} colors={GAMES[each].colors} />
          <b>{GAMES[each].title}</b>
          <small>{GAMES[each].tagline}</small>
        </span>
      )}
    </Choice>
  );
}

/** The usual time controls. */
export function ClockField({ isRequired = false }: { isRequired?: boolean }): VNode {
  const clocks = CLOCKS.map((clock, index) => [String(index), describeClock(clock)] as const);
  return (
    <Dropdown
      label="Clock"
      name="clock"
      initial={String(isRequired ? USUAL_CLOCK : -1)}
      options={isRequired ? clocks : [["-1", "No clock"], ...clocks]}
    />
  );
}

/** @returns The clock of a form with `ClockField` in it. */
export function readClock(form: FormData): (typeof CLOCKS)[number] | undefined {
  return CLOCKS[Number(form.get("clock"))];
}

/** The box for a rated game, or the way to the username that it needs. */
export function RatedField(): VNode {
  if (me.value?.username) return <Checkbox label="Rated" name="rated" />;
  return (
    <a class="link" href={ACCOUNT_LINK}>
      Take a username to play rated
    </a>
  );
}

/** A kind's options, folded away. */
export function RulesField({ kind }: { kind: Kind }): VNode {
  const [wasUnfolded] = useState(Boolean(drafted(UNFOLDED)));
  const { RuleFields } = GAMES[kind];
  return (
    <details open={wasUnfolded}>
      <summary>Change the rules</summary>
      <div class="stack">
        <RuleFields />
      </div>
    </details>
  );
}

/** A bot's level. */
export function LevelField(): VNode {
  return <Slider label="Level" name="level" {...LEVELS} describe={nameLevel} />;
}

function nameLevel(level: number): string {
  return `${level} · ${LEVEL_NAMES[Math.ceil((level / LEVELS.max) * LEVEL_NAMES.length) - 1]}`;
}
