import { readSignInLink } from "flipdrop/client";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { clientWith, isUnknownToken } from "../connection.ts";
import { becomePlayer, earlierPlayers, forgetToken, type KnownPlayer } from "../identity.ts";
import { playerId } from "../seats.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { withFields } from "../ui/forms/fields.tsx";
import { Failure, useAction } from "../ui/requests/action.tsx";
import { offerSignIn } from "./sign-in.tsx";

/** What an Authorization header can carry. */
const TOKEN = /^[!-~]{1,200}$/;

/** The ways to become another player: an earlier one of this browser, or one whose key or link is given. */
export function OtherPlayer(): VNode {
  const action = useAction();
  const others = earlierPlayers.value.filter((player) => player.playerId !== playerId.value);

  async function signIn(form: FormData): Promise<void> {
    const secret = String(form.get("password"))
      .trim()
      .replace(/^bearer\s+/i, "");
    const link = readSignInLink(secret);
    if (link) offerSignIn({ code: link.code });
    else if (TOKEN.test(secret)) offerSignIn({ token: secret });
    else throw new Error("That is no key, link or token. Check that it is whole.");
  }

  return (
    <section class="card stack">
      <h2>{playerId.value ? "Play as somebody else" : "Sign in"}</h2>
      {others.length > 0 && (
        <ul class="devices" aria-label="Earlier players of this browser">
          {others.map((player) => (
            <Earlier key={player.token} player={player} />
          ))}
        </ul>
      )}
      <form class="row" onSubmit={withFields((form) => action.run(() => signIn(form)))}>
        <input hidden name="username" autocomplete="username" />
        <label class="field grow">
          A key, a sign-in link or a token
          <input type="password" name="password" required autocomplete="current-password" />
        </label>
        <button type="submit" class="button">
          Continue
        </button>
      </form>
      <Failure action={action} />
    </section>
  );
}

function Earlier({ player }: { player: KnownPlayer }): VNode {
  const action = useAction();
  const [isUnknown, setUnknown] = useState(false);
  const name = player.username ? `@${player.username}` : "A player without a username";

  async function switchBack(): Promise<void> {
    try {
      becomePlayer({ ...(await clientWith(player.token).me.get()), token: player.token });
      scrollTo(0, 0);
    } catch (error) {
      setUnknown(isUnknownToken(error));
      throw error;
    }
  }

  return (
    <li>
      <span>
        {name}
        <small>
          {player.wasRefused
            ? "The server stopped taking this sign-in. It is kept in case that changes."
            : "Played in this browser before. Their games are kept."}
        </small>
      </span>
      <Button label={`Switch back to ${name}`} onPress={() => action.run(switchBack)}>
        Switch back
      </Button>
      <Failure action={action} />
      {isUnknown && (
        <Confirm
          label="Forget"
          cancel="Keep"
          about={name}
          choices={[{ label: "Forget it for good", act: () => forgetToken(player.token) }]}
        />
      )}
    </li>
  );
}
