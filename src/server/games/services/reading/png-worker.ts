// Runs in a thread of its own, since drawing a large board would hold up other requests.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

await initWasm(
  readFileSync(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")),
);

/** @returns The picture as PNG. It is given no fonts, so it must have no text. */
export default function toPng(svg: string): Uint8Array {
  const picture = new Resvg(svg, { font: { loadSystemFonts: false } });
  const pixels = picture.render();
  const png = pixels.asPng();
  pixels.free();
  picture.free();
  return png;
}
