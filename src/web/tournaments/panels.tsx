// What can be done to a tournament: by an entrant, by its organiser, and by anybody.

import type { Tournament } from "flipdrop/client";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { client } from "../connection.ts";
import { countTo } from "../game-view.ts";
import { GAMES } from "../games.ts";
import { asPlayer, me } from "../identity.ts";
import { FILES } from "../play/export.tsx";
import { linkTo } from "../route.ts";
import { readStored, writeStored } from "../storage.ts";
import { Failure, useAction } from "../ui/action.tsx";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { CopyLink, LoopbackHint } from "../ui/copy-link.tsx";
import { Dropdown, MAX_NAME_LENGTH, withFields } from "../ui/forms/fields.tsx";
import { entrantName } from "./words.ts";

const LEVELS = countTo(10).map((level) => [String(level), `Level ${level}`] as const);

interface PanelProps {
  readonly tournament: Tournament;
  readonly onChange: () => void;
}

/** The way in, or for an entrant the way to their game and the way out. */
export function Entry({
  tournament,
  code,
  onChange,
}: PanelProps & { code: string | undefined }): VNode | null {
  const action = useAction();
  const { id, status, entry, entrants, you } = tournament;
  const own = entrants.find(({ entrant }) => entrant === you?.entrant);

  async function join(form: FormData): Promise<void> {
    const name = String(form.get("name")).trim() || undefined;
    await asPlayer(() =>
      client.tournaments.join(id, { name, code: code ?? form.get("code")?.toString() }),
    );
    writeStored("name", name);
    location.replace(linkTo({ tournament: id }));
    onChange();
  }

  if (!own && status === "open") {
    return (
      <form class="stack" onSubmit={withFields((form) => action.run(() => join(form)))}>
        <label class="field">
          Your name
          <input
            name="name"
            defaultValue={readStored("name")}
            placeholder={me.value?.username ?? ""}
            maxLength={MAX_NAME_LENGTH}
            autocomplete="off"
          />
        </label>
        {entry === "invite" && !code && (
          <label class="field">
            Code
            <input
              name="code"
              required
              autocomplete="off"
              autocapitalize="none"
              spellcheck={false}
            />
          </label>
        )}
        <Failure action={action} />
        <button type="submit" class={you?.organiser ? "button" : "button primary"}>
          Join tournament
        </button>
      </form>
    );
  }
  if (!own)
    return code && !you?.organiser ? (
      <p class="notice">Entry has closed, so you can only watch.</p>
    ) : null;
  if (own.withdrawn) return <p class="notice">You are out of this tournament.</p>;
  if (tournament.finishedAt) return null;
  return (
    <>
      <p class="notice">
        You are in, as {entrantName(own)}. Keep this page open: each of your games opens as it
        starts.
      </p>
      <Confirm
        label="Withdraw"
        cancel="Stay in"
        choices={[
          {
            label: status === "open" ? "Yes, withdraw" : "Forfeit my other games",
            act: () => action.run(() => client.tournaments.withdraw(id).then(onChange)),
          },
        ]}
      />
      {you?.playing.map((game) => (
        <a key={game} class="button primary" href={client.gameLink(game)}>
          Go to your game
        </a>
      ))}
      <Failure action={action} />
    </>
  );
}

/** The organiser's controls, until the tournament has ended. */
export function Organiser({ tournament, onChange }: PanelProps): VNode {
  const action = useAction();
  const { id, code, status, entrants } = tournament;
  const run = (request: () => Promise<unknown>): void => action.run(() => request().then(onChange));
  return (
    <section class="card stack" aria-label="Organiser">
      <h2>Organiser</h2>
      {status === "open" && (
        <>
          <CopyLink label="Link for entrants" link={client.tournaments.link(id, code)} />
          <LoopbackHint />
          <form
            class="row"
            onSubmit={withFields((form) =>
              run(() => client.tournaments.addBot(id, Number(form.get("level")))),
            )}
          >
            <Dropdown label="One of the server’s bots" name="level" initial="3" options={LEVELS} />
            <button type="submit" class="button">
              Add bot
            </button>
          </form>
          <Button
            look="primary"
            isOn={entrants.length > 1}
            isBusy={action.isBusy}
            onPress={() => run(() => client.tournaments.start(id))}
          >
            Start tournament
          </Button>
        </>
      )}
      <Removal
        tournament={tournament}
        onRemove={(entrant) => run(() => client.tournaments.removeEntrant(id, entrant))}
      />
      <Confirm
        label="Cancel tournament"
        cancel="Keep it"
        choices={[{ label: "Yes, cancel it", act: () => run(() => client.tournaments.cancel(id)) }]}
      />
      <Failure action={action} />
    </section>
  );
}

function Removal({
  tournament,
  onRemove,
}: {
  tournament: Tournament;
  onRemove: (entrant: number) => void;
}): VNode {
  const [number, setNumber] = useState("");
  const active = tournament.entrants.filter(({ withdrawn }) => !withdrawn);
  const chosen = active.find(({ entrant }) => String(entrant) === number);
  return (
    <>
      <label class="field">
        Remove an entrant
        <select
          value={chosen ? number : ""}
          onChange={({ currentTarget }) => setNumber(currentTarget.value)}
        >
          <option value="">Nobody</option>
          {active.map((entrant) => (
            <option key={entrant.entrant} value={entrant.entrant}>
              {entrantName(entrant)}
            </option>
          ))}
        </select>
      </label>
      {chosen && (
        <div class="confirmation">
          <Button key={number} look="danger" isSudden onPress={() => onRemove(chosen.entrant)}>
            <span>Remove {entrantName(chosen)}</span>
          </Button>
        </div>
      )}
    </>
  );
}

/** Links to the standings and to all games, as files. */
export function Downloads({ tournament: { id, kind } }: { tournament: Tournament }): VNode {
  const base = `${client.baseUrl}/v1/tournaments/${id}`;
  return (
    <section class="card stack" aria-label="Downloads">
      <h2>Download</h2>
      <a class="link" href={`${base}/standings?format=csv`} download>
        Standings as CSV
      </a>
      {GAMES[kind].formats.map((format) => (
        <a key={format} class="link" href={`${base}/export?format=${format}`} download>
          All games: {FILES[format].title}
        </a>
      ))}
    </section>
  );
}
