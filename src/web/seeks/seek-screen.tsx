import { type Kind, type NewGame, type NewSeek, readClockFields } from "flipdrop/client";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { client } from "../connection.ts";
import { GAMES } from "../games.ts";
import { asPlayer, me } from "../identity.ts";
import { ACCOUNT_LINK, HOME_LINK, route, useTitle } from "../route.ts";
import { readStored } from "../storage.ts";
import { Button } from "../ui/button.tsx";
import { LEVELS } from "../ui/forms/game-fields.tsx";
import { Alert, explain, Failure, useAction } from "../ui/requests/action.tsx";
import { NotLoaded } from "../ui/requests/not-loaded.tsx";
import { describeSetup } from "../words.ts";
import { poolLink, type Terms } from "./links.ts";

/** Long enough for the seek to have widened to most ratings. */
const BOT_OFFER_MS = 15_000;

/** Seeks the game that the address names, for as long as it is open. */
export function SeekScreen(): VNode {
  const read = readTerms(route.value);
  if (!read) return <NotLoaded what="game" error="missing" />;
  return <Seeking key={String(route.value)} {...read} />;
}

/** @returns Null if the address has been damaged. */
function readTerms(fields: URLSearchParams): { terms: Terms; description: string } | null {
  try {
    const terms = {
      kind: fields.get("seek") as Kind,
      rules: JSON.parse(fields.get("rules") ?? "null") ?? undefined,
      clock: readClockFields(fields),
      rated: fields.has("rated"),
      pool: fields.get("pool") || undefined,
    };
    return { terms, description: describeSetup(terms) };
  } catch {
    return null;
  }
}

function Seeking({ terms, description }: { terms: Terms; description: string }): VNode {
  const { kind, rules, clock, rated, pool } = terms;
  const [failure, setFailure] = useState<string>();
  const [isBotOffered, setBotOffered] = useState(false);
  const botGame = useAction();
  const name = readStored("name") || undefined;
  const title = failure ? "No game was found" : "Waiting for an opponent";
  useTitle(title);

  // The seek is given up while the bot's game is made, so that nobody is left with an empty seat.
  useEffect(() => {
    if (botGame.isBusy) return;
    const leaving = new AbortController();
    const { signal } = leaving;
    const timer = setTimeout(() => setBotOffered(true), BOT_OFFER_MS);
    asPlayer(() => client.seeks.find({ ...terms, name } as NewSeek, { signal })).then(
      ({ id }) => location.replace(client.gameLink(id)),
      (error: Error) => signal.aborted || setFailure(explain(error)),
    );
    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  }, [botGame.isBusy]);

  async function playBot(): Promise<void> {
    const players = [{ name }, { control: "bot", level: LEVELS.initial }];
    const { id } = await client.createGame({ kind, rules, clock, players } as NewGame);
    location.replace(client.gameLink(id));
    // The screen stays busy until it is gone, or it would seek again.
    await new Promise(() => {});
  }

  return (
    <main class="card stack seeking" aria-busy={!failure}>
      <h1>{title}</h1>
      <p>
        {description}
        {pool && ` · in ${pool}`}
      </p>
      {failure ? (
        <Alert>{failure}</Alert>
      ) : (
        <>
          <progress aria-label={`Seeking ${GAMES[kind].title}`} />
          <p class="muted">
            The game begins as soon as somebody seeks the same, so keep this page open.
            {!pool && " It will be public."}
          </p>
        </>
      )}
      {failure && rated && !me.value?.username && (
        <a class="button primary" href={ACCOUNT_LINK}>
          Take a username
        </a>
      )}
      <a class="button" href={pool ? poolLink(terms) : HOME_LINK}>
        {failure ? "Go back" : "Stop waiting"}
      </a>
      <div role="status" class="stack">
        {isBotOffered && !failure && (
          <>
            <p>Nobody has come yet. You can wait on, or have an unrated game with a bot.</p>
            <Button look="primary" isBusy={botGame.isBusy} onPress={() => botGame.run(playBot)}>
              Play a bot
            </Button>
          </>
        )}
      </div>
      <Failure action={botGame} />
    </main>
  );
}
