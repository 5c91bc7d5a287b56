import { defineConfig } from "vite";

/** Where `npm start` listens by default. */
const SERVER = "http://127.0.0.1:3000";

export default defineConfig({
  root: "src/web",
  // Relative addresses let a proxy serve Flipdrop under any path.
  base: "./",
  resolve: {
    tsconfigPaths: true,
    // The SGF library can do without these two, which only guess at charsets, and weigh 500 KB.
    alias: [{ find: /^(iconv-lite|jschardet)$/, replacement: "data:text/javascript,export {}" }],
  },
  build: { outDir: "../../dist/web", emptyOutDir: true, modulePreload: false },
  server: { proxy: { "/v1": SERVER, "/docs": SERVER } },
});
