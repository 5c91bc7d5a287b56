import type { VNode } from "preact";
import { useLoaded } from "./requests/use-loaded.ts";

/** What the standard asks for around a code, in modules. */
const QUIET_ZONE = 4;

/** A link for a phone's camera. Few screens have one, so its encoder is loaded only now. */
export function QrCode({ link, label }: { link: string; label: string }): VNode {
  const { value } = useLoaded(`the QR code of ${link}`, () => draw(link));
  // An empty square keeps the code's place.
  if (!value) return <svg class="qr" viewBox="0 0 1 1" aria-hidden="true" />;
  const { size, path } = value;
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={`${label} as a QR code`}>
      <path d={path} />
    </svg>
  );
}

async function draw(link: string): Promise<{ size: number; path: string }> {
  const { encode } = await import("uqr");
  const { size, data } = encode(link, { border: QUIET_ZONE, ecc: "M" });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return { size, path: squares.join("") };
}
