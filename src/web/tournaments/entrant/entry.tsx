import type { Standing, Tournament } from "flipdrop/client";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { client } from "../../connection.ts";
import { asPlayer, me } from "../../identity.ts";
import { linkTo } from "../../route.ts";
import { playerId } from "../../seats.ts";
import { readStored, writeStored } from "../../storage.ts";
import { Button } from "../../ui/button.tsx";
import { Confirm } from "../../ui/confirm.tsx";
import { MAX_NAME_LENGTH, withFields } from "../../ui/forms/fields.tsx";
import { Failure } from "../../ui/requests/action.tsx";
import { isRemoved, takesEntrants } from "../facts.ts";
import { useChange, type ViewProps } from "../use-tournament.ts";
import { describeOwnRound, describeOwnState, isStillIn, ownRow } from "./words.ts";

/** The way in; or for an entrant how they stand, the way to their game, and the way out and back. */
export function Entry({ code, ...view }: ViewProps & { code: string | undefined }): VNode {
  const { tournament } = view;
  const own = ownRow(tournament);
  // One who leaves or is removed before the start is not among the entrants any more.
  const lastIn = useRef<string | null>(null);
  if (own) lastIn.current = own.player;
  return (
    <div class="stack entry">
      <div role="status">
        {own && <OwnState {...view} own={own} />}
        {!own && lastIn.current === playerId.value && (
          <p class="notice">You are out: you are no longer entered.</p>
        )}
      </div>
      {own ? (
        <OwnControls key={own.left} {...{ tournament, own }} />
      ) : (
        <WayIn {...{ tournament, code }} />
      )}
    </div>
  );
}

/** Links to the games of this browser's player that are in play, other than the one on the screen. */
export function OwnGames({
  tournament: { you },
  shown,
}: {
  tournament: Tournament;
  shown?: string;
}): VNode {
  return (
    <>
      {you?.playing
        .filter((game) => game !== shown)
        .map((game) => (
          <a key={game} class="button primary" href={client.gameLink(game)}>
            Go to your game
          </a>
        ))}
    </>
  );
}

/** For one who has withdrawn from a Swiss, or was withdrawn, while it has rounds left. */
export function WayBack({
  tournament,
  own,
}: {
  tournament: Tournament;
  own: Standing;
}): VNode | null {
  const change = useChange();
  if (!own.withdrawn || isRemoved(own) || !takesEntrants(tournament)) return null;
  return (
    <>
      <Button
        look="primary"
        isSudden
        onPress={() => change.make(() => client.tournaments.join(tournament.id))}
      >
        Return for the next round
      </Button>
      <Failure action={change} />
    </>
  );
}

function OwnState({ own, ...view }: ViewProps & { own: Standing }): VNode {
  const { tournament } = view;
  if (!isStillIn(tournament, own)) return <p class="notice">{describeOwnState(tournament, own)}</p>;
  return (
    <p class="notice is-in">
      {describeOwnState(tournament, own)} <b>{describeOwnRound(view, own)}</b>{" "}
      {tournament.venue === "online" &&
        "Keep this page open: each of your games opens as it starts."}
    </p>
  );
}

function OwnControls({ tournament, own }: { tournament: Tournament; own: Standing }): VNode {
  const { id, status, venue } = tournament;
  const change = useChange();
  const forfeits = status === "running" && venue === "online";
  return (
    <>
      <OwnGames tournament={tournament} />
      {isStillIn(tournament, own) && (
        <Confirm
          label="Withdraw"
          cancel="Stay in"
          choices={[
            {
              label: forfeits ? "Forfeit my other games" : "Yes, withdraw",
              act: () => change.make(() => client.tournaments.withdraw(id)),
            },
          ]}
        />
      )}
      <Failure action={change} />
      <WayBack {...{ tournament, own }} />
    </>
  );
}

/** The form is folded away from those who have more likely come to watch, or to organise. */
function WayIn({
  tournament,
  code,
}: {
  tournament: Tournament;
  code: string | undefined;
}): VNode | null {
  const { status, venue, you } = tournament;
  const isInvited = code !== undefined && !you?.organiser;
  if (!takesEntrants(tournament))
    return isInvited ? <p class="notice">Entry has closed, so you can only watch.</p> : null;
  const form = <JoinForm {...{ tournament, code }} />;
  if (isInvited || (status === "open" && !(you?.organiser && venue === "board"))) return form;
  return (
    <details>
      <summary>{status === "open" ? "Play in it yourself" : "Enter late"}</summary>
      {form}
    </details>
  );
}

function JoinForm({
  tournament,
  code,
}: {
  tournament: Tournament;
  code: string | undefined;
}): VNode {
  const { id, status, venue, entry, you } = tournament;
  const change = useChange();

  async function join(form: FormData): Promise<Tournament> {
    const name = String(form.get("name")).trim() || undefined;
    const joined = await asPlayer(() =>
      client.tournaments.join(id, { name, code: code ?? form.get("code")?.toString() }),
    );
    writeStored("name", name);
    location.replace(linkTo({ tournament: id }));
    return joined;
  }

  return (
    <form class="stack" onSubmit={withFields((form) => change.make(() => join(form)))}>
      {venue === "board" && !you?.organiser && (
        <p class="muted note">
          If the organiser has entered you by name, do not join again: your board is listed on this
          page.
        </p>
      )}
      {status === "running" && (
        <p class="muted note">It has begun. You would play from the next round.</p>
      )}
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
          <input name="code" required autocomplete="off" autocapitalize="none" spellcheck={false} />
        </label>
      )}
      <Failure action={change} />
      <button type="submit" class={you?.organiser ? "button" : "button primary"}>
        Join tournament
      </button>
    </form>
  );
}
