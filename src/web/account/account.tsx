import "./account.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { client } from "../connection.ts";
import { asPlayer, me, showMe } from "../identity.ts";
import { linkTo, useTitle } from "../route.ts";
import { playerId } from "../seats.ts";
import { writeStored } from "../storage.ts";
import { Button } from "../ui/button.tsx";
import { withFields } from "../ui/forms/fields.tsx";
import { Failure, useAction } from "../ui/requests/action.tsx";
import { Devices } from "./devices.tsx";
import { OtherPlayer } from "./other-player.tsx";

/** Who this browser plays as, and on which other devices. */
export function Account(): VNode {
  useTitle("Account");
  return (
    <main class="stack narrow">
      <Username />
      {playerId.value && <Devices key={playerId.value} />}
      {me.value && <Challenges isOn={me.value.challenges === "anyone"} />}
      <OtherPlayer />
      {playerId.value && (
        <section class="card stack">
          <h2>Leave this server</h2>
          <a class="link" href={linkTo({ leave: "me" })}>
            Delete your account
          </a>
        </section>
      )}
    </main>
  );
}

function Username(): VNode {
  const action = useAction();
  const [typed, setTyped] = useState("");
  const username = me.value?.username;

  async function take(): Promise<void> {
    const name = typed.trim().replace(/^@/, "");
    showMe(await asPlayer(() => client.me.setUsername(name)));
    setTyped("");
    writeStored("name", undefined);
  }

  return (
    <form class="card stack" onSubmit={withFields(() => action.run(take))}>
      <div class="spread">
        <h1>{username ? `You are @${username}` : "Take a username"}</h1>
        {username && (
          <a class="link" href={linkTo({ player: playerId.value })}>
            Profile
          </a>
        )}
      </div>
      <p class="muted">
        With a username you can play rated games, be challenged, and save a key to your account.
      </p>
      <div class="row">
        <label class="field grow">
          {username ? "New username" : "Username"}
          <input
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            required
            autocomplete="off"
            autocapitalize="none"
            spellcheck={false}
          />
        </label>
        <button type="submit" class="button primary">
          {username ? "Change it" : "Take it"}
        </button>
      </div>
      <Failure action={action} />
    </form>
  );
}

function Challenges({ isOn }: { isOn: boolean }): VNode {
  const action = useAction();

  async function toggle(): Promise<void> {
    showMe(await client.me.update({ challenges: isOn ? "nobody" : "anyone" }));
  }

  return (
    <section class="card stack">
      <div class="spread">
        <h2>{isOn ? "Anybody can challenge you" : "Nobody can challenge you"}</h2>
        <Button onPress={() => action.run(toggle)}>
          {isOn ? "Stop challenges" : "Allow challenges"}
        </Button>
      </div>
      <p class="muted">Invitations and rematches work either way.</p>
      <Failure action={action} />
    </section>
  );
}
