import type { Game, NewGame, Seat } from "flipdrop/client";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { client } from "../connection.ts";
import { GAMES } from "../games.ts";
import { asPlayer } from "../identity.ts";
import { seekLink } from "../seeks/links.ts";
import { readStored, writeStored } from "../storage.ts";
import { drafted, useDraft } from "../ui/forms/draft.ts";
import { Checkbox, Choice, withFields } from "../ui/forms/fields.tsx";
import {
  ClockField,
  KindChoice,
  LevelField,
  RatedField,
  RulesField,
  readClock,
  useKind,
} from "../ui/forms/game-fields.tsx";
import { PlayerFields, readPlayer } from "../ui/forms/player-fields.tsx";
import { Failure, useAction } from "../ui/requests/action.tsx";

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

/** Asks what to play and with whom, creates the game and goes to it. */
export function NewGameForm({ opponent }: { opponent: string | undefined }): VNode {
  const [kind, setKind] = useKind();
  const [control, setControl] = useState(
    (drafted("Opponent") ?? (opponent ? "named" : "bot")) as Control,
  );
  const [mySeat, setMySeat] = useState(Number(drafted("seat") ?? 0) as Seat);
  const action = useAction();
  const formRef = useDraft();
  const view = GAMES[kind];

  async function create(form: FormData): Promise<void> {
    const clock = readClock(form);
    // A running clock needs both players there, which a seek makes sure of. A seek has the usual start.
    if (control === "open" && clock && !form.has("opening")) {
      writeStored("name", readPlayer(form, "own").name ?? "");
      const rules = view.readRules(form) as Game["rules"];
      return location.assign(seekLink({ kind, rules, clock, rated: form.has("rated") }));
    }
    const level = control === "bot" ? Number(form.get("level")) : undefined;
    const reserved = control === "named" && {
      control: "open",
      player: String(form.get("opponent")),
    };
    const request = {
      kind,
      rules: view.readRules(form),
      players: SEATS.map((seat) => ({
        ...readPlayer(form, seat === mySeat ? "own" : "other"),
        ...(seat !== mySeat && (reserved || { control, level })),
      })),
      opening: form.has("opening") ? { plies: view.openingPlies } : undefined,
      clock,
      visibility: control === "open" || form.has("public") ? "public" : "unlisted",
      rated: form.has("rated"),
    } as NewGame;
    const { id } = await asPlayer(() => client.createGame(request));
    writeStored("name", readPlayer(form, "own").name ?? "");
    location.assign(client.gameLink(id));
  }

  return (
    <form
      ref={formRef}
      class={`card stack new-game ${kind}`}
      onSubmit={withFields((form) => action.run(() => create(form)))}
    >
      <h1>New game</h1>
      <KindChoice kind={kind} onChoose={setKind} />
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
      {control === "bot" && <LevelField />}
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
                ? { whose: "own", name: readStored("name") }
                : { whose: "other", absentee: OPPONENTS[control].absentee })}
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
      <ClockField />
      {control === "open" && (
        <small>
          With a clock and the usual opening, you are paired with somebody who is here now, and
          given a side and its colour. Otherwise the game waits under Open games.
        </small>
      )}
      <div class="options">
        <Checkbox label="Random even opening" name="opening" />
        {control !== "local" && <RatedField />}
        {control !== "local" && control !== "open" && <Checkbox label="Public" name="public" />}
      </div>
      <RulesField kind={kind} />
      <Failure action={action} />
      <button type="submit" class="button primary" aria-disabled={action.isBusy}>
        Start game
      </button>
    </form>
  );
}
