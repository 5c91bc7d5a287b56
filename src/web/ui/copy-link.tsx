import { isLoopback } from "flipdrop/client";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { client } from "../connection.ts";

/** A link to pass on. Plain HTTP has no clipboard API, so the link is also there to be selected. */
export function CopyLink({ label, link }: { label: string; link: string }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<"Copied" | "Selected">();

  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setOutcome("Copied");
    } catch {
      setOutcome(document.execCommand("copy") ? "Copied" : "Selected");
    }
  }

  return (
    <div class="row">
      <label class="field grow">
        {label}
        <input ref={field} readOnly value={link} onFocus={() => field.current?.select()} />
      </label>
      <button type="button" class="button" aria-live="polite" onClick={copy}>
        {outcome ?? "Copy"}
      </button>
    </div>
  );
}

/** Warns that this page's links are of no use to anybody else, if that is so. */
export function LoopbackHint(): VNode | null {
  if (!isLoopback(client.baseUrl)) return null;
  return (
    <p class="notice">
      This link works only on this computer. For any other, start the server with HOST=0.0.0.0, and
      open this page at the computer’s address in your network.
    </p>
  );
}
