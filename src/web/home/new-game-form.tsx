import type { Kind, NewGame, Seat } from "flipdrop/client";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ACCOUNT_LINK } from "../account/account.tsx";
import { client } from "../connection.ts";
import { GAMES } from "../games.ts";
import { asPlayer, me } from "../identity.ts";
import { readStored, writeStored } from "../storage.ts";
import { Failure, useAction } from "../ui/action.tsx";
import { drafted, UNFOLDED, useDraft } from "../ui/draft.ts";
import { Checkbox, Choice, Slider, withFields } from "../ui/fields.tsx";
import { PlayerFields, readPlayer } from "../ui/player-fields.tsx";
import { Thumbnail } from "../ui/thumbnail.tsx";
import { describeClock } from "../words.ts";

const KINDS = Object.keys(GAMES) as [Kind, ...Kind[]];
const SEATS = [0, 1] as const;

/** By the `control` of the opponent's seat, but for `named`, which is an open seat that is reserved. */
const OPPONENTS = {
  bot: { title: "Bot", note: "Ten levels", absentee: "The bot" },
  local: { title: "Same device", note: "Take turns", absentee: undefined },
  invite: { title: "Friend", note: "Send a link", absentee: "Your friend" },
  named: { title: "By name", note: "Challenge them", absentee: "Your opponent" },
  open: { title: "Anyone", note: "Listed in public", absentee: "Whoever joins" },
};
type Control = keyof typeof OPPONENTS;

const CLOCKS = [
  { initial: 60 },
  { initial: 180, increment: 2 },
  { initial: 300, increment: 3 },
  { initial: 600, increment: 5 },
  { initial: 1800 },
  { perMove: 30 },
];

const LEVELS = { min: 1, max: 10, initial: 3 };
const LEVEL_NAMES = ["Beginner", "Casual", "Keen", "Strong", "Expert"];

/** Asks what to play and with whom, creates the game and goes to it. */
export function NewGameForm({ opponent }: { opponent: string | undefined }): VNode {
  const [kind, setKind] = useState((drafted("Game") ?? KINDS[0]) as Kind);
  const [control, setControl] = useState(
    (drafted("Opponent") ?? (opponent ? "named" : "bot")) as Control,
  );
  const [mySeat, setMySeat] = useState(Number(drafted("seat") ?? 0) as Seat);
  const [clock, setClock] = useState(drafted("clock") ?? "-1");
  const [wasUnfolded] = useState(Boolean(drafted(UNFOLDED)));
  const action = useAction();
  const formRef = useDraft();
  const view = GAMES[kind];

  async function create(form: FormData): Promise<void> {
    const level = control === "bot" ? Number(form.get("level")) : undefined;
    const reserved = control === "named" && {
      control: "open",
      player: String(form.get("opponent")),
    };
    const request = {
      kind,
      rules: view.readRules(form),
      players: SEATS.map((seat) => ({
        ...readPlayer(form, seat),
        ...(seat !== mySeat && (reserved || { control, level })),
      })),
      clock: CLOCKS[Number(clock)],
      visibility: control === "open" || form.has("public") ? "public" : "unlisted",
      rated: form.has("rated"),
    } as NewGame;
    const { id, invites } = await asPlayer(() => client.createGame(request));
    writeStored("name", readPlayer(form, mySeat).name ?? "");
    // Only this reply has the code, and the link must still be there after a reload.
    for (const { code } of invites) writeStored(`invite.${id}`, code);
    location.assign(client.gameLink(id));
  }

  return (
    <form
      ref={formRef}
      class={`card stack new-game ${kind}`}
      onSubmit={withFields((form) => action.run(() => create(form)))}
    >
      <h1>New game</h1>
      <Choice legend="Game" values={KINDS} chosen={kind} onChoose={setKind}>
        {(each) => (
          <span class={`kind ${each}`}>
            <Thumbnail rows={GAMES[each].emblem} colors={GAMES[each].colors} />
            <b>{GAMES[each].title}</b>
            <small>{GAMES[each].tagline}</small>
          </span>
        )}
      </Choice>
      <Choice
        legend="Opponent"
        values={Object.keys(OPPONENTS) as Control[]}
        chosen={control}
        onChoose={setControl}
      >
        {(each) => (
          <>
            <b>{OPPONENTS[each].title}</b>
            <small>{OPPONENTS[each].note}</small>
          </>
        )}
      </Choice>
      {control === "bot" && <Slider label="Level" name="level" {...LEVELS} describe={nameLevel} />}
      {control === "named" && (
        <label class="field">
          Their username
          <input
            name="opponent"
            required
            defaultValue={drafted("opponent") ?? opponent}
            autocomplete="off"
            autocapitalize="none"
            spellcheck={false}
          />
        </label>
      )}
      <fieldset>
        <legend>Players, in order of play</legend>
        <div class="seats">
          {SEATS.map((seat) => (
            <PlayerFields
              key={seat === mySeat}
              seat={seat}
              color={view.colors[seat]}
              picksColor={view.playersPickColors}
              {...(seat === mySeat
                ? { owner: "Your", name: readStored("name") }
                : { owner: "Opponent’s", absentee: OPPONENTS[control].absentee })}
            />
          ))}
          <input type="hidden" name="seat" value={mySeat} />
          <button
            type="button"
            class="button"
            data-repeatable
            onClick={() => setMySeat(mySeat ? 0 : 1)}
          >
            Swap
          </button>
        </div>
      </fieldset>
      <label class="field">
        Clock
        <select
          name="clock"
          value={clock}
          onChange={(event) => setClock(event.currentTarget.value)}
        >
          <option value={-1}>No clock</option>
          {CLOCKS.map((each, index) => (
            <option key={index} value={index}>
              {describeClock(each)}
            </option>
          ))}
        </select>
      </label>
      {control !== "local" && (
        <div class="options">
          {me.value?.username ? (
            <Checkbox label="Rated" name="rated" />
          ) : (
            <a class="link" href={ACCOUNT_LINK}>
              Take a username to play rated
            </a>
          )}
          {control !== "open" && <Checkbox label="Public" name="public" />}
        </div>
      )}
      <details open={wasUnfolded}>
        <summary>Change the rules</summary>
        <div class="stack">
          <view.RuleFields />
        </div>
      </details>
      <Failure action={action} />
      <button type="submit" class="button primary" aria-disabled={action.isBusy}>
        Start game
      </button>
    </form>
  );
}

function nameLevel(level: number): string {
  return `${level} · ${LEVEL_NAMES[Math.ceil((level / LEVELS.max) * LEVEL_NAMES.length) - 1]}`;
}
