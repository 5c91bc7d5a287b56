import type { Game, Seat } from "flipdrop/client";
import type { VNode } from "preact";
import { client } from "../connection.ts";
import { GAMES } from "../games.ts";
import { asPlayer, isMe, mySeats } from "../identity.ts";
import { gameLink, HOME_LINK } from "../route.ts";
import { readStored, writeStored } from "../storage.ts";
import { Failure, useAction } from "../ui/action.tsx";
import { CopyLink } from "../ui/copy-link.tsx";
import { withFields } from "../ui/fields.tsx";
import { PlayerFields, readPlayer } from "../ui/player-fields.tsx";

interface SeatProps {
  readonly game: Game;
  /** The invite code in the address. */
  readonly code: string | null;
}

/** What lies over the board until both seats are taken: a link to send, or a way to join. */
export function Waiting({ game, code }: SeatProps): VNode | null {
  const empty = game.players.filter(({ joined }) => !joined);
  if (empty[0] && mySeats(game).length > 0) return <Invite game={game} seat={empty[0].seat} />;
  const free = empty.find((player) =>
    player.player ? isMe(player) : player.control === (code ? "invite" : "open"),
  );
  return free ? <Join game={game} code={code} seat={free.seat} /> : null;
}

function Invite({ game, seat }: { game: Game; seat: Seat }): VNode {
  const action = useAction();
  const { name, player, control } = game.players[seat];
  const code = readStored(`invite.${game.id}`);

  async function cancel(): Promise<void> {
    // A game that somebody else created cannot be deleted, only called off.
    await client.deleteGame(game.id).catch(() => client.abort(game.id));
    location.replace(HOME_LINK);
  }

  return (
    <section class="card stack waiting">
      <h2>{code ? "Invite a friend" : `Waiting for ${player ? name : "an opponent"}`}</h2>
      <p class="muted">
        {game.visibility === "public" && !player && "Your game is listed under Open games. "}
        The game starts as soon as they join.
      </p>
      {!player && (code || control === "open") && (
        <CopyLink label="Invite link" link={gameLink(game.id, code)} />
      )}
      <Failure action={action} />
      <button type="button" class="button" onClick={() => action.run(cancel)}>
        Cancel game
      </button>
    </section>
  );
}

function Join({ game, code, seat }: SeatProps & { seat: Seat }): VNode {
  const action = useAction();
  const host = game.players.find(({ joined }) => joined);
  const { title, playersPickColors } = GAMES[game.kind];

  async function join(form: FormData): Promise<void> {
    const player = readPlayer(form, seat);
    await asPlayer(() => client.join(game.id, { ...player, code: code ?? undefined }));
    writeStored("name", player.name ?? "");
    location.replace(gameLink(game.id));
  }

  return (
    <form class="card stack waiting" onSubmit={withFields((form) => action.run(() => join(form)))}>
      <h2>
        Play {title}
        {host && ` with ${host.name}`}
      </h2>
      <PlayerFields
        seat={seat}
        owner="Your"
        name={readStored("name")}
        color={game.players[seat].color}
        picksColor={playersPickColors}
      />
      <Failure action={action} />
      <button type="submit" class="button primary" aria-disabled={action.isBusy}>
        Join game
      </button>
    </form>
  );
}
