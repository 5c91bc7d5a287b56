import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";

/** What the standard asks for around a code, in modules. */
const QUIET_ZONE = 4;

/** A link for a phone's camera. */
export function QrCode({ link, label }: { link: string; label: string }): VNode {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(link, { border: QUIET_ZONE, ecc: "M" });
    return {
      size,
      path: data
        .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")))
        .join(""),
    };
  }, [link]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={`${label} as a QR code`}>
      <path d={path} />
    </svg>
  );
}
