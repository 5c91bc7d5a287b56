import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { client, clientWith } from "../connection.ts";
import { forgetToken, me } from "../identity.ts";
import { ACCOUNT_LINK, HOME_LINK, useTitle } from "../route.ts";
import { playerId } from "../seats.ts";
import { writeStored } from "../storage.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { Failure, useAction } from "../ui/requests/action.tsx";
import { saveFile } from "../ui/save-file.ts";

/** Offers the player their games, and then deletes them if they confirm. */
export function Leave(): VNode {
  useTitle("Delete your account");
  const deletion = useAction();
  const [isDeleted, setDeleted] = useState(false);
  useEffect(() => {
    if (playerId.value) setDeleted(false);
  }, [playerId.value]);

  async function leave(): Promise<void> {
    // Another tab may make the browser another player while this waits.
    const { token } = client;
    await clientWith(token).me.delete();
    setDeleted(true);
    writeStored("name", undefined);
    forgetToken(token);
  }

  if (!playerId.value) {
    return (
      <main class="card stack missing">
        <h1 aria-live="polite">
          {isDeleted ? "Your account is deleted" : "This browser has no account"}
        </h1>
        <a class="button primary" href={HOME_LINK}>
          Start a new game
        </a>
      </main>
    );
  }
  const name = me.value?.username ? `@${me.value.username}` : "your account";
  return (
    // If another tab signs in as somebody else, a question that is open must not carry over to them.
    <main class="stack narrow" key={playerId.value}>
      <section class="card stack">
        <h1>Delete {name}</h1>
        <p>
          You lose your games in play, and leave your tournaments. Your ratings, your imports and
          the games that are yours alone are deleted. All your devices are signed out.
        </p>
        <p>
          Games with others stay for them, under no name. Nobody can take your username for a year.
        </p>
      </section>
      <SaveGames />
      <section class="card stack">
        <h2>This cannot be undone</h2>
        <Confirm
          label={`Delete ${name}`}
          cancel="Keep it"
          choices={[{ label: "Delete it for good", act: () => deletion.run(leave) }]}
        />
        <Failure action={deletion} />
        <a class="link" href={ACCOUNT_LINK}>
          Back to your account
        </a>
      </section>
    </main>
  );
}

function SaveGames(): VNode {
  const action = useAction();
  const save = async (): Promise<void> =>
    saveFile("flipdrop-games.json", await client.exportGames());
  return (
    <section class="card stack">
      <h2>Take your games with you first</h2>
      <p class="muted">They come as one file, which any Flipdrop server can import.</p>
      <Button look="primary" isBusy={action.isBusy} onPress={() => action.run(save)}>
        Save my games
      </Button>
      <Failure action={action} />
    </section>
  );
}
