import { Flipdrop } from "flipdrop/client";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { client } from "../connection.ts";
import { useGameList } from "../games-list/game-list.tsx";
import { becomePlayer, me } from "../identity.ts";
import { ACCOUNT_LINK, HOME_LINK, linkTo, useTitle } from "../route.ts";
import { Failure, useAction } from "../ui/action.tsx";
import { Button } from "../ui/button.tsx";

/** Stands in the address for the secret, which would otherwise stay in the browser's history. */
const PENDING = "pending";
const BROWSERS = {
  Edg: "Edge",
  Firefox: "Firefox",
  FxiOS: "Firefox",
  Chrome: "Chrome",
  CriOS: "Chrome",
  Safari: "Safari",
};
const SYSTEMS = {
  Android: "Android",
  iPhone: "iPhone",
  iPad: "iPad",
  Windows: "Windows",
  Mac: "Mac",
  Linux: "Linux",
};

type Secret = { readonly code: string } | { readonly token: string };

let pending: Secret | undefined;

/** Goes to the screen that asks whether to sign in with that. */
export function offerSignIn(secret: Secret): void {
  pending = secret;
  location.assign(linkTo({ "sign-in": PENDING }));
}

/** Asks before it signs in: a link must not move a browser to another player behind its user's back. */
export function SignIn({ code }: { code: string }): VNode {
  useTitle("Sign in");
  if (code !== PENDING) pending = { code };
  useLayoutEffect(() => history.replaceState(null, "", linkTo({ "sign-in": PENDING })), [code]);
  const action = useAction();
  const own = useGameList({ scope: "mine", limit: 1 }).value;
  const username = me.value?.username;

  async function signIn(secret: Secret): Promise<void> {
    const visitor = new Flipdrop(client.baseUrl, "token" in secret ? secret : {});
    const { token, playerId } =
      "token" in secret
        ? { ...secret, ...(await visitor.me.get()) }
        : await visitor.me.signIn(secret.code, describeDevice());
    becomePlayer({ token, playerId });
    pending = undefined;
    location.replace(ACCOUNT_LINK);
  }

  return (
    <main class="card stack missing">
      <h1>Sign in on this browser?</h1>
      <p class="muted">
        {pending
          ? "Do so only with a link or token that is your own."
          : "Open the sign-in link again."}
      </p>
      {(username || own?.games[0]) && (
        <p class="notice">
          This browser plays as {username ? `@${username}` : "a player without a username"}, with
          games of its own. They stay with that player, and you can switch back under Account.
        </p>
      )}
      <Failure action={action} />
      <Button
        look="primary"
        isOn={Boolean(pending && own)}
        onPress={() => action.run(() => signIn(pending as Secret))}
      >
        Sign in
      </Button>
      <a class="button" href={HOME_LINK}>
        Cancel
      </a>
    </main>
  );
}

function describeDevice(): string {
  const find = (names: Record<string, string>): string | undefined =>
    Object.entries(names).find(([mark]) => navigator.userAgent.includes(mark))?.[1];
  return [find(BROWSERS) ?? "A browser", find(SYSTEMS)].filter(Boolean).join(" on ");
}
