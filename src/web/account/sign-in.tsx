import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { clientWith, isUnknownToken } from "../connection.ts";
import { describeDevice } from "../device.ts";
import { useGameList } from "../games-list/game-list.tsx";
import { becomePlayer, type KnownPlayer, knownPlayers, me } from "../identity.ts";
import { ACCOUNT_LINK, HOME_LINK, linkTo, useTitle } from "../route.ts";
import { Button } from "../ui/button.tsx";
import { Failure, useAction } from "../ui/requests/action.tsx";

/** Stands in the address for the secret, which would otherwise stay in the browser's history. */
const PENDING = "pending";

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
    becomePlayer(await exchange(secret));
    pending = undefined;
    location.replace(ACCOUNT_LINK);
  }

  return (
    <main class="card stack missing">
      <h1>Sign in on this browser?</h1>
      <p class="muted">
        {pending
          ? "Do so only with a key, link or token that is your own."
          : "Open the sign-in link again."}
      </p>
      {(username || own?.games[0]) && (
        <p class="notice">
          This browser plays as {username ? `@${username}` : "a player without a username"}, with
          games of its own. If you sign in as somebody else, those stay with that player, and you
          can switch back under Account.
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

/** A key or a token stays its owner's: the browser gets one of its own, which it can sign out. */
async function exchange(secret: Secret): Promise<KnownPlayer> {
  if ("token" in secret) {
    const owner = clientWith(secret.token).me;
    return (await findHeld((await owner.get()).playerId)) ?? owner.addToken(describeDevice());
  }
  const issued = await clientWith().me.signIn(secret.code, describeDevice());
  const held = await findHeld(issued.playerId);
  if (!held) return issued;
  // One browser must not pass for two devices, or it could sign out the last. If this fails, it keeps both.
  return clientWith(held.token)
    .me.revokeToken(issued.id)
    .then(
      () => held,
      () => issued,
    );
}

/** @returns A token of that player's which this browser has already, and which works. */
async function findHeld(id: string): Promise<KnownPlayer | undefined> {
  for (const { token } of knownPlayers().filter(({ playerId }) => playerId === id)) {
    try {
      return { ...(await clientWith(token).me.get()), token };
    } catch (error) {
      if (!isUnknownToken(error)) throw error;
    }
  }
  return undefined;
}
