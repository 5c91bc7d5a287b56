import { formatClock, type SignInCode, type Token } from "flipdrop/client";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { client, isUnknownToken } from "../connection.ts";
import { describeDevice } from "../device.ts";
import { forgetToken, me } from "../identity.ts";
import { playerId } from "../seats.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { CopyLink, LoopbackHint } from "../ui/copy-link.tsx";
import { QrCode } from "../ui/qr-code.tsx";
import { explain, Failure, useAction } from "../ui/requests/action.tsx";
import { useLoaded } from "../ui/requests/use-loaded.ts";
import { useTick } from "../ui/use-tick.ts";
import { describeDate } from "../words.ts";
import { KEY_LABEL, Key } from "./key.tsx";

/** While a link is shown, the list is watched more closely, for the device that uses it. */
const REFRESH_MS = { usual: 10_000, withLink: 2000 };

type Link = SignInCode & { link: string };

/** The player's key and devices, with the ways to add one and to sign one out. */
export function Devices(): VNode {
  const action = useAction();
  const [link, setLink] = useState<Link>();
  const list = useLoaded("devices", (signal) => client.me.listTokens({ signal }), {
    refreshMs: link ? REFRESH_MS.withLink : REFRESH_MS.usual,
  });
  const tokens = list.value ?? [];
  useEffect(() => setLink(undefined), [tokens.length]);

  async function signOut({ id, current }: Token): Promise<void> {
    const { token } = client;
    await client.me.revokeToken(id).catch((error) => {
      // A retry after a lost reply finds its own token gone.
      if (!(current && isUnknownToken(error))) throw error;
    });
    if (current) forgetToken(token);
    else list.reload();
  }

  const username = me.value?.username;
  const hasKey = tokens.some(isKey);

  return (
    <>
      {username && <Key username={username} hasKey={hasKey} onMade={list.reload} />}
      <section class="card stack" aria-label="Devices">
        <h2>Devices</h2>
        {list.error && !list.value && <p class="muted">{explain(list.error)}</p>}
        <ul class="devices">
          {tokens.map((token) => {
            const name = describeToken(token);
            return (
              <li key={token.id}>
                <span>
                  <bdi>{name}</bdi> {token.current && <b>(this one)</b>}
                  <small>
                    {token.createdAt &&
                      `${isKey(token) ? "Made" : "Signed in"} ${describeDate(token.createdAt)}`}
                  </small>
                </span>
                {tokens.length > 1 && (
                  <Confirm
                    label="Sign out"
                    cancel="Keep"
                    about={name}
                    choices={[
                      {
                        label: describeSignOut(token, tokens),
                        act: () => action.run(() => signOut(token), `Signing out ${name}`),
                      },
                    ]}
                  />
                )}
              </li>
            );
          })}
        </ul>
        <Button onPress={() => action.run(async () => setLink(await client.me.createSignInLink()))}>
          Sign in another device
        </Button>
        {link && <SignInLink {...link} />}
        <Failure action={action} />
      </section>
    </>
  );
}

function isKey({ label }: Token): boolean {
  return label === KEY_LABEL;
}

/** A token from a program, or from before the page named its own, has no label. */
function describeToken({ id, label, current }: Token): string {
  if (label) return label;
  if (current) return describeDevice();
  return id === playerId.value ? "Your first device" : "A program or another device";
}

function describeSignOut(token: Token, tokens: readonly Token[]): string {
  if (!token.current) return isKey(token) ? "Stop this key for good" : "Sign it out for good";
  const hasOtherDevice = tokens.some((each) => !each.current && !isKey(each));
  return hasOtherDevice ? "Sign this browser out" : "I have my key: sign out";
}

function SignInLink({ link, expiresAt }: Link): VNode {
  const leftMs = client.clock.msUntil(expiresAt);
  useTick(leftMs > 0);
  if (leftMs <= 0) return <p class="notice">The link has expired. Make a new one.</p>;
  return (
    <>
      <QrCode link={link} label="The sign-in link" />
      <CopyLink label="Sign-in link" link={link} />
      <p class="muted">
        Whoever opens it first plays as you. It is good for {formatClock(leftMs)}.
      </p>
      <LoopbackHint />
    </>
  );
}
