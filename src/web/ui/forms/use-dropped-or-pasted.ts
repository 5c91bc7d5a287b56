import { useEffect } from "preact/hooks";
import { type Upload, uploadsIn } from "./uploads.ts";

const TEXT_FIELDS = "textarea, input:is(:not([type]), [type=text], [type=number])";

/** Takes what is dropped or pasted anywhere on the page, except text that is meant for a field. */
export function useDroppedOrPasted(take: (uploads: Upload[]) => void): void {
  useEffect(() => {
    const receive = (event: Event, data: DataTransfer | null): void => {
      const uploads = uploadsIn(data);
      const isForField = !data?.files.length && (event.target as Element).matches?.(TEXT_FIELDS);
      if (isForField || uploads.length === 0) return;
      event.preventDefault();
      take(uploads);
    };
    const listening = new AbortController();
    const { signal } = listening;
    // Without this the browser would leave the page to show the file.
    addEventListener(
      "dragover",
      (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
      { signal },
    );
    addEventListener(
      "drop",
      (event) => event.dataTransfer?.files.length && receive(event, event.dataTransfer),
      { signal },
    );
    addEventListener("paste", (event) => receive(event, event.clipboardData), { signal });
    return () => listening.abort();
  });
}
