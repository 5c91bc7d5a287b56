import { formatClock, type SignInCode, type Token } from "flipdrop/client";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { client } from "../connection.ts";
import { becomePlayer } from "../identity.ts";
import { Failure, useAction } from "../ui/action.tsx";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { CopyLink, LoopbackHint } from "../ui/copy-link.tsx";
import { QrCode } from "../ui/qr-code.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { useTick } from "../ui/use-tick.ts";
import { describeDate } from "../words.ts";

/** While a link is shown, the list is watched for the device that uses it. */
const REFRESH_MS = 2000;

type Link = SignInCode & { link: string };

/** The player's devices, with the ways to add one and to sign one out. */
export function Devices(): VNode {
  const action = useAction();
  const [link, setLink] = useState<Link>();
  const list = useLoaded("devices", (signal) => client.me.listTokens({ signal }), {
    refreshMs: link && REFRESH_MS,
  });
  const tokens = list.value ?? [];
  useEffect(() => setLink(undefined), [tokens.length]);

  const signOut = ({ id, current }: Token): void =>
    action.run(async () => {
      await client.me.revokeToken(id);
      if (current) becomePlayer(null);
      else list.reload();
    });

  return (
    <section class="card stack" aria-label="Devices">
      <h2>Devices</h2>
      <ul class="devices">
        {tokens.map((token) => {
          const name = token.label ?? "Unnamed device";
          return (
            <li key={token.id}>
              <span>
                <bdi>{name}</bdi> {token.current && <b>(this one)</b>}
                <small>{token.createdAt && `Signed in ${describeDate(token.createdAt)}`}</small>
              </span>
              {tokens.length > 1 && (
                <Confirm
                  label="Sign out"
                  cancel="Keep"
                  about={name}
                  choices={[
                    {
                      label: token.current ? "Sign this browser out" : "Sign it out for good",
                      act: () => signOut(token),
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
  );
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
