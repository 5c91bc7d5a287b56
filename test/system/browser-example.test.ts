// The frontend of examples/frontend.html, served from another origin as docs/frontends.md says.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, it, onTestFinished } from "vitest";
import { useServer } from "../support/api.ts";
import { useBrowser } from "../support/browser.ts";

const server = useServer({ CORS_ORIGINS: "*" });
const visit = useBrowser(server);

it("plays a whole game between two people, by its invitation", async () => {
  const [host, guest] = [await visit(), await visit()];
  const html = readFileSync("examples/frontend.html", "utf8");
  const site = createServer((_, reply) =>
    reply
      .setHeader("content-type", "text/html")
      .end(html.replace("http://localhost:3000", host.origin)),
  ).listen(0, "127.0.0.1");
  onTestFinished(() => void site.close());
  await once(site, "listening");
  const address = host.origin.replace(/\d+$/, site.address().port);

  await host.page.goto(address);
  await host.page.getByLabel("Game").selectOption("connect-four");
  await host.press("New game");
  await host.sees("Send your friend");
  await guest.page.goto((await host.page.getByRole("status").textContent()).split(" ").at(-1));
  for (const [ply, column] of [..."1212121"].entries()) {
    const mover = [host, guest][ply % 2];
    await expect
      .poll(async () => (await mover.page.textContent("pre")).match(/[XO]/g) ?? [])
      .toHaveLength(ply);
    await mover.press(column);
  }
  for (const visitor of [host, guest]) {
    await visitor.sees("Red wins.");
    visitor.forgive(new RegExp(`^${address}/`));
  }
});
