import type { Game, ReviewedMove } from "flipdrop/client";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { client } from "../connection.ts";
import { GAMES } from "../games.ts";
import { linkTo, useTitle } from "../route.ts";
import { isAsked, mySeats } from "../seats.ts";
import { AfterSeek } from "../seeks/in-game.tsx";
import { studyLinkOf } from "../study-link.ts";
import { LazyInTournament } from "../tournaments/lazy.tsx";
import { boardStyle } from "../ui/board/board-style.ts";
import { CopyLink } from "../ui/copy-link.tsx";
import { useStepForward } from "../ui/moves/use-step-forward.ts";
import { Failure, useAction } from "../ui/requests/action.tsx";
import { useRemembered } from "../ui/use-remembered.ts";
import { describeSetup, describeStatus } from "../words.ts";
import { AfterCallingOff } from "./called-off.tsx";
import { Controls, isTakingBack } from "./controls.tsx";
import { ExportGame } from "./export.tsx";
import { MoveList } from "./move-list.tsx";
import { Players } from "./players.tsx";
import { Rematch } from "./rematch.tsx";
import { ghostsOf, MoveVerdict } from "./review/move-verdict.tsx";
import { Retry } from "./review/retry.tsx";
import { GameReview, useReview } from "./review/review.tsx";
import { turnOf } from "./sending/outbox.ts";
import { RefusedMove } from "./sending/refused-move.tsx";
import { storeAndSendMove, storeResignation } from "./sending/stored-actions.ts";
import { hasMoveToTakeBack } from "./sending/takeback.ts";
import { Status } from "./status.tsx";
import { type Followed, useLatest } from "./use-game.ts";
import { useTurnedAway, Waiting } from "./waiting.tsx";

interface GameScreenProps {
  readonly game: Game;
  readonly followed: Followed;
  readonly code: string | null;
}

/** A loaded game: the board as of now or of any earlier ply, and all that goes around it. */
export function GameScreen({ game, followed, code }: GameScreenProps): VNode {
  const { history, news } = followed;
  const { id, version, status } = game;
  const action = useAction();
  const hinting = useAction();
  const [pastPly, setPastPly] = useState<number>();
  const [hint, setHint] = useState<{ version: number; best: string }>();
  const [retried, setRetried] = useRemembered<readonly ReviewedMove[]>(`retried ${id}`);
  const reviewing = useReview(game);
  const { review } = reviewing;
  const rematch = useLatest(game.rematchId) ?? undefined;
  const turnedAway = useTurnedAway(game, code);
  useTitle(describeStatus(rematch && isAsked(rematch) ? rematch : game));

  const show = (ply: number): void => setPastPly(ply < game.ply ? ply : undefined);
  // A takeback can remove the ply that is being looked at.
  useLayoutEffect(() => show(pastPly ?? game.ply), [game.ply]);

  const shown = history[pastPly ?? game.ply] ?? game;
  const before = useStepForward(shown.ply) ? history[shown.ply - 1]?.board : undefined;
  const isPlaying = status === "playing" && mySeats(game).length > 0;
  const { inFlight, ...turn } = turnOf(game);
  const playable = shown === game && !isTakingBack(action) ? turn.playable : [];
  const hinted = playable.length > 0 && hint?.version === version ? hint.best : undefined;
  const judged = review?.moves[shown.ply];
  const pending = shown === game ? turn.ghosts : [];
  const { Board } = GAMES[game.kind];

  const move = (text: string): void => storeAndSendMove(id, { move: text, version, ply: game.ply });

  async function askHint(): Promise<void> {
    setHint({ version, best: (await client.analyseGame(id)).best });
  }

  if (retried)
    return <Retry history={history} mistakes={retried} onLeave={() => setRetried(undefined)} />;

  return (
    <main
      class={`play ${game.kind}`}
      data-status={status}
      data-reviewed={review !== undefined}
      style={boardStyle(game)}
    >
      <div class="table">
        <Players game={game} shown={shown} profileLink={(player) => linkTo({ player })} />
        <div class="stage">
          <Board
            game={shown}
            before={before}
            playable={playable}
            hint={hinted ?? judged?.best}
            ghosts={judged ? ghostsOf(judged) : pending}
            onMove={move}
          />
          {status === "waiting" && <Waiting game={game} code={code} />}
        </div>
      </div>
      <div class="stack">
        <div class="card panel">
          <Status {...{ history, shown, news, rematch, hint: hinted, inFlight, turnedAway }}>
            {judged && <MoveVerdict game={game} judged={judged} />}
          </Status>
          {isPlaying && (
            <Controls
              game={game}
              action={action}
              playable={playable}
              onMove={move}
              onHint={() => hinting.run(askHint, "Your request for a hint")}
              hasMoved={hasMoveToTakeBack(game, followed)}
              resigning={storeResignation}
            />
          )}
          {status === "finished" && !game.tournament && (
            <Rematch game={game} rematch={rematch} action={action} />
          )}
          {status === "finished" && game.sought && mySeats(game).length > 0 && (
            <AfterSeek id={id} />
          )}
          {status === "finished" && game.players.some(({ joined }) => !joined) && (
            <AfterCallingOff game={game} />
          )}
          <Failure action={action} />
          <Failure action={hinting} />
          <RefusedMove game={game} history={history} />
        </div>
        {game.tournament && <LazyInTournament game={game} {...game.tournament} />}
        <MoveList history={history} ply={shown.ply} review={review} onShow={show}>
          {status === "finished" && game.ply > 0 && (
            <GameReview
              game={game}
              reviewing={reviewing}
              ply={shown.ply}
              onShow={show}
              onRetry={setRetried}
            />
          )}
        </MoveList>
        <section class="card stack">
          <h1>{describeSetup(game)}</h1>
          {mayAnalyse(game) && (
            <a class="button" href={studyLinkOf(history, shown.ply)}>
              Open on the analysis board
            </a>
          )}
          <CopyLink label="Link for spectators" link={client.gameLink(id)} />
          <ExportGame game={game} history={history} />
        </section>
      </div>
    </main>
  );
}

/** As the server has it: not while that would help one side against another person, or to a rating. */
function mayAnalyse({ result, rated, tournament, players: [first, second] }: Game): boolean {
  const isSolitary =
    first.player === second.player || first.level !== undefined || second.level !== undefined;
  return result !== null || (isSolitary && !rated && !tournament);
}
