import { expect, it } from "vitest";
import { ADMIN_TOKEN, useServer } from "../../support/api.ts";

const api = useServer({ ADMIN_TOKEN });

it("answers anew after a rename, another game, and a game that takes the place of a deleted one", async () => {
  const [first, second] = [await api.player("first"), await api.player("second")];
  const play = async () => {
    const [host, guest] = await api.pair(first, second, { visibility: "public" });
    await api.begin([host, guest]);
    await api.act(guest, "resign");
    return host.id;
  };
  const examples = async () => (await api.get("/v1/explorer?kind=connect-four")).body.examples;
  const ids = async () => (await examples()).map(({ id }) => id);

  const oldest = await play();
  expect((await examples())[0].players[0].username).toBe("first");
  await api.send("PATCH", "/v1/me", { token: first.token, body: { username: "renamed" } });
  expect((await examples())[0].players[0].username).toBe("renamed");

  const middle = await play();
  expect(await ids()).toEqual([middle, oldest]);
  const deletion = await api.send("DELETE", `/v1/admin/games/${oldest}`, { token: ADMIN_TOKEN });
  expect(deletion.status).toBe(204);
  const newest = await play();
  expect(await ids()).toEqual([newest, middle]);
});
