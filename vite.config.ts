import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

/** Where `npm start` listens by default. */
const SERVER = "http://127.0.0.1:3000";
const EMBED_PAGE = fileURLToPath(new URL("src/web/embed.html", import.meta.url));

export default defineConfig({
  root: "src/web",
  // Relative addresses let a proxy serve Flipdrop under any path.
  base: "./",
  resolve: {
    tsconfigPaths: true,
    // The SGF library can do without these two, which only guess at charsets, and weigh 500 KB.
    alias: [{ find: /^(iconv-lite|jschardet)$/, replacement: "data:text/javascript,export {}" }],
  },
  build: { outDir: "../../dist/web", modulePreload: false },
  // Each is built by itself, so that it loads as one script and not as a chain of shared ones.
  builder: {},
  environments: {
    client: { build: { emptyOutDir: true } },
    embed: {
      consumer: "client",
      build: { emptyOutDir: false, rolldownOptions: { input: EMBED_PAGE } },
    },
  },
  server: { proxy: { "/v1": SERVER, "/docs": SERVER } },
});
