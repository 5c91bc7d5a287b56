import "./account.css";
import { Flipdrop, readSignInLink } from "flipdrop/client";
import type { VNode } from "preact";
import { client } from "../connection.ts";
import { asPlayer, becomePlayer, earlierPlayers, me } from "../identity.ts";
import { linkTo, useTitle } from "../route.ts";
import { playerId } from "../seats.ts";
import { writeStored } from "../storage.ts";
import { Failure, useAction } from "../ui/action.tsx";
import { Button } from "../ui/button.tsx";
import { withFields } from "../ui/forms/fields.tsx";
import { Devices } from "./devices.tsx";
import { offerSignIn } from "./sign-in.tsx";

/** Who this browser plays as, and on which other devices. */
export function Account(): VNode {
  useTitle("Account");
  return (
    <main class="stack narrow">
      <Username key={playerId.value} />
      {me.value && <Challenges isOn={me.value.challenges === "anyone"} />}
      {playerId.value && <Devices key={playerId.value} />}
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
  const username = me.value?.username;

  async function take(form: FormData): Promise<void> {
    me.value = await asPlayer(() => client.me.setUsername(String(form.get("username"))));
    writeStored("name", undefined);
  }

  return (
    <form class="card stack" onSubmit={withFields((form) => action.run(() => take(form)))}>
      <div class="spread">
        <h1>{username ? `You are @${username}` : "Take a username"}</h1>
        {username && (
          <a class="link" href={linkTo({ player: username })}>
            Profile
          </a>
        )}
      </div>
      <p class="muted">
        With a username you can play rated games, and be challenged. There is no password: your
        devices are your only way in, so sign in a second one.
      </p>
      <div class="row">
        <label class="field grow">
          {username ? "New username" : "Username"}
          <input
            name="username"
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
    me.value = await client.me.update({ challenges: isOn ? "nobody" : "anyone" });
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

function OtherPlayer(): VNode {
  const action = useAction();

  async function switchTo(token: string): Promise<void> {
    const { playerId: id } = await new Flipdrop(client.baseUrl, { token }).me.get();
    becomePlayer({ token, playerId: id });
    scrollTo(0, 0);
  }

  function signIn(form: FormData): void {
    const secret = String(form.get("secret")).trim();
    const link = readSignInLink(secret);
    if (link) offerSignIn({ code: link.code });
    else if (/^[!-~]+$/.test(secret)) offerSignIn({ token: secret });
    else
      action.run(() =>
        Promise.reject(new Error("That is no link or token. Check that it is whole.")),
      );
  }

  return (
    <section class="card stack">
      <h2>Play as somebody else</h2>
      {earlierPlayers.value.length > 0 && (
        <ul class="devices" aria-label="Earlier players of this browser">
          {earlierPlayers.value.map(({ token, playerId: id, username }) => (
            <li key={id}>
              <span>
                {username ? `@${username}` : "A player without a username"}
                <small>Played in this browser before. Their games are kept.</small>
              </span>
              <Button onPress={() => action.run(() => switchTo(token))}>Switch back</Button>
            </li>
          ))}
        </ul>
      )}
      <form class="row" onSubmit={withFields(signIn)}>
        <label class="field grow">
          A sign-in link, or a token
          <input
            name="secret"
            required
            autocomplete="off"
            autocapitalize="none"
            spellcheck={false}
          />
        </label>
        <button type="submit" class="button">
          Continue
        </button>
      </form>
      <Failure action={action} />
    </section>
  );
}
