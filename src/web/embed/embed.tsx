import "../play/play.css";
import "./embed.css";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isOnline } from "../connection.ts";
import { useGame } from "../play/use-game.ts";
import { describeNotLoaded } from "../words.ts";
import { gameId } from "./fragment.ts";
import { FramedGame } from "./framed-game.tsx";
import { tellParent } from "./parent.ts";
import { useSeat } from "./session.ts";

/** A sandbox without `allow-same-origin` gives this origin, which a server refuses by default. */
const OPAQUE_ORIGIN = "null";

/** The game that the frame's address names, or why there is none. */
export function Embed(): VNode {
  const id = gameId.value;
  if (id) return <FollowedGame key={id} id={id} />;
  return <Message title="No game is named" detail="This board’s address must end in #game=ID." />;
}

function FollowedGame({ id }: { id: string }): VNode {
  const followed = useGame(id, ({ type, game }) => tellParent({ type, game }));
  const { history, error } = followed;
  const game = history.at(-1);
  const refusal = useSeat(id, game?.status === "waiting");
  useLayoutEffect(() => {
    if (game) tellParent({ type: "loaded", game });
  }, [game?.id]);

  if (game) return <FramedGame game={game} followed={followed} refusal={refusal} />;
  if (error || isOnline.value) return <Message {...describeNotLoaded("game", error)} />;
  const detail =
    window.origin === OPAQUE_ORIGIN
      ? "The frame’s sandbox may need allow-same-origin."
      : "The game’s server cannot be reached. Reconnecting…";
  return <Message title="Offline" detail={detail} />;
}

function Message({ title, detail }: { title: string; detail?: string }): VNode {
  return (
    <main class="message">
      <div role="status">
        <h1>{title}</h1>
        <p class="muted">{detail}</p>
      </div>
    </main>
  );
}
