import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { client } from "../connection.ts";
import { Button } from "../ui/button.tsx";
import { CopyLink } from "../ui/copy-link.tsx";
import { withFields } from "../ui/forms/fields.tsx";
import { Failure, useAction } from "../ui/requests/action.tsx";

/** A key is a token with this label, which no browser holds. */
export const KEY_LABEL = "Key for a password manager";

declare global {
  interface Window {
    /** Only some browsers have it, and only over HTTPS. */
    PasswordCredential?: new (data: {
      id: string;
      password: string;
    }) => Credential;
  }
}

interface KeyProps {
  readonly username: string;
  readonly hasKey: boolean;
  readonly onMade: () => void;
}

/** Offers a key to the account, in a form that a password manager knows how to save. */
export function Key({ username, hasKey, onMade }: KeyProps): VNode {
  const action = useAction();
  const [key, setKey] = useState<string>();
  const [isOffered, setOffered] = useState(false);

  async function make(): Promise<void> {
    setKey((await client.me.addToken(KEY_LABEL)).token);
    setOffered(false);
    onMade();
  }

  // The other browsers ask by themselves, once a form with a password has been sent and is gone.
  function offer(password: string): void {
    setOffered(true);
    if (!window.PasswordCredential) return;
    const credential = new window.PasswordCredential({ id: username, password });
    navigator.credentials.store(credential).catch(() => {});
  }

  return (
    <section class="card stack" aria-label="Key">
      <h2>{hasKey && !key ? "You have a key" : "Save a key"}</h2>
      <p class="muted">
        Keep a key in your password manager. It signs you in on any browser, even if you lose all
        your devices.
      </p>
      {key && !isOffered && (
        <form class="stack" onSubmit={withFields(() => offer(key))}>
          <input hidden name="username" autocomplete="username" value={username} />
          <label class="field">
            Your key
            <input type="password" name="password" autocomplete="new-password" value={key} />
          </label>
          <button type="submit" class="button primary">
            Save it
          </button>
        </form>
      )}
      {key && isOffered && (
        <>
          <p class="notice">If your browser has not offered to save it, copy it to a safe place.</p>
          <CopyLink label="Your key" link={key} />
        </>
      )}
      {key ? (
        <small>It is shown only now. Whoever has it plays as you.</small>
      ) : (
        <Button look={hasKey ? "" : "primary"} onPress={() => action.run(make)}>
          {hasKey ? "Make another key" : "Make a key"}
        </Button>
      )}
      <Failure action={action} />
    </section>
  );
}
