import { type Game, type Player, type Seat, seatName } from "flipdrop/client";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { client } from "../connection.ts";
import { GAMES } from "../games.ts";
import { asPlayer } from "../identity.ts";
import { HOME_LINK } from "../route.ts";
import { isAsked, isMe, mySeats } from "../seats.ts";
import { readStored, writeStored } from "../storage.ts";
import { Button } from "../ui/button.tsx";
import { CopyLink, LoopbackHint } from "../ui/copy-link.tsx";
import { withFields } from "../ui/forms/fields.tsx";
import { PlayerFields, readPlayer } from "../ui/forms/player-fields.tsx";
import { explain, Failure, useAction } from "../ui/requests/action.tsx";
import { useLoaded } from "../ui/requests/use-loaded.ts";
import { describeDate, describeSetup, describeStatus } from "../words.ts";

interface SeatProps {
  readonly game: Game;
  /** The invite code in the address. */
  readonly code: string | null;
}

/** What lies over the board until both seats are taken: a link to send, or a way to join. */
export function Waiting({ game, code }: SeatProps): VNode | null {
  const empty = game.players.filter(({ joined }) => !joined);
  if (empty[0] && mySeats(game).length > 0) return <Invite game={game} seat={empty[0].seat} />;
  const free = freeSeat(game, code);
  return free ? <Join game={game} code={code} seat={free.seat} /> : null;
}

/** @returns Why a visitor who came to play, by a link or through the form, has no seat. */
export function useTurnedAway(game: Game, code: string | null): string | undefined {
  const cameToPlay = useRef(false);
  const isFree = freeSeat(game, code) !== undefined;
  cameToPlay.current ||= code !== null || isFree;
  if (isFree || game.players.some(isMe)) return undefined;
  if (game.status === "waiting" && game.players.some(({ reserved }) => reserved))
    return "The free seat is reserved for another player. You can watch.";
  if (game.status === "waiting")
    return "The free seat is by invitation, and this link does not open it. You can watch.";
  if (!cameToPlay.current) return undefined;
  if (game.players.some(({ joined }) => !joined))
    return "The game was called off before you could join.";
  return code
    ? "This invitation has been used, so you have no seat."
    : "Somebody else took the seat first.";
}

function freeSeat({ status, players }: Game, code: string | null): Player | undefined {
  if (status !== "waiting") return undefined;
  return players.find(
    (player) =>
      !player.joined &&
      (player.reserved ? isMe(player) : player.control === (code ? "invite" : "open")),
  );
}

function Invite({ game, seat }: { game: Game; seat: Seat }): VNode {
  const action = useAction();
  const { reserved, control } = game.players[seat];
  const isInvited = control === "invite" && !reserved;
  const invites = useLoaded(`invites of ${game.id}`, async (signal) =>
    isInvited ? client.listInvites(game.id, { signal }) : [],
  );
  const code = invites.value?.find((invite) => invite.seat === seat)?.code;

  async function cancel(): Promise<void> {
    // Whoever was asked is told that it was withdrawn. A game that somebody else created cannot be deleted.
    const callOff = (): Promise<Game> => client.abort(game.id);
    await (reserved ? callOff() : client.deleteGame(game.id).catch(callOff));
    location.replace(HOME_LINK);
  }

  return (
    <section class="card stack waiting">
      <h2>
        {isInvited
          ? "Invite a friend"
          : `Waiting for ${reserved ? seatName(game, seat) : "an opponent"}`}
      </h2>
      <p class="muted">
        {game.visibility === "public" &&
          (isInvited || reserved
            ? "Anybody can watch it. "
            : "Your game is listed under Open games. ")}
        The game starts as soon as they join.
        {game.expiresAt && ` If nobody has by ${describeDate(game.expiresAt)}, it is called off.`}
      </p>
      {!reserved && (code || control === "open") && (
        <>
          <CopyLink label="Invite link" link={client.gameLink(game.id, code)} />
          <LoopbackHint />
        </>
      )}
      {invites.error && <p class="muted">{explain(invites.error)}</p>}
      <Failure action={action} />
      <Button onPress={() => action.run(cancel)}>Cancel game</Button>
    </section>
  );
}

function Join({ game, code, seat }: SeatProps & { seat: Seat }): VNode {
  const action = useAction();
  const host = game.players.find(({ joined }) => joined);
  const { title, playersPickColors } = GAMES[game.kind];

  async function join(form: FormData): Promise<void> {
    const player = readPlayer(form, "own");
    await asPlayer(() => client.join(game.id, { ...player, code: code ?? undefined }));
    writeStored("name", player.name ?? "");
    location.replace(client.gameLink(game.id));
  }

  return (
    <form class="card stack waiting" onSubmit={withFields((form) => action.run(() => join(form)))}>
      <h2>
        {isAsked(game)
          ? describeStatus(game)
          : `Play ${title}${host ? ` with ${seatName(game, host.seat)}` : ""}`}
      </h2>
      <p class="muted">{describeSetup(game)}</p>
      <PlayerFields
        seat={seat}
        whose="own"
        name={game.rematchOf ? game.players[seat].name : readStored("name")}
        color={game.players[seat].color}
        picksColor={playersPickColors}
      />
      <Failure action={action} />
      <button type="submit" class="button primary" aria-disabled={action.isBusy}>
        Join game
      </button>
      {isAsked(game) && (
        <Button onPress={() => action.run(() => client.abort(game.id), "Your answer")}>
          Decline
        </Button>
      )}
    </form>
  );
}
