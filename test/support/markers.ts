// Puts a marker in every field that a player can write.
import { CONTEST } from "./tournaments.ts";

export const MARKERS = /marker[a-z]+/gi;

/** Has `author` write everywhere, in games and tournaments that `other` has a part in or can see. */
export async function writeEverywhere(api, author, other, third) {
  const games = [];
  const keep = (game) => games.push(game.id) && game;
  const shown = { kind: "connect-four", visibility: "public" };
  const reserved = ({ playerId }, name?) => ({ control: "open", player: playerId, name });
  const as = (player, { id }) => ({ id, token: player.token });
  async function play(creator, request, [first, second], join = {}) {
    const game = keep(await api.create({ ...shown, ...request }, creator.token));
    for (const player of [first, second])
      if (player !== creator) await api.act(as(player, game), "join", join);
    await api.begin([as(first, game), as(second, game)]);
    return game;
  }
  /** Ends the game, and has `other` ask for a rematch, and for a rematch of that. */
  async function rematchTwice(first, opponent) {
    let game = first;
    for (const _ of [1, 2]) {
      await api.act(as(other, game), "resign");
      const next = keep((await api.act(as(other, game), "rematch")).body);
      await api.act(as(opponent, game), "rematch");
      game = next;
    }
  }

  await api.post("/v1/me/tokens", author.token, { label: "markerlabel" });
  const { code } = (await api.post("/v1/me/sign-in-codes", author.token)).body;
  await api.post("/v1/sign-in", undefined, { code, label: "markerdevice" });

  const both = {
    tag: "markertag",
    players: [{ name: "markerown" }, reserved(other, "markerothers")],
  };
  await rematchTwice(await play(author, { ...both, rated: true }, [author, other]), author);
  await play(author, both, [author, other]);
  const plain = { tag: "kept tag", players: [{ name: "kept name" }, reserved(author)] };
  const joined = await play(other, plain, [other, author], { name: "markerjoined" });
  await rematchTwice(joined, author);
  const paired = {
    tag: "markerpairing",
    players: [reserved(other, "markerfirst"), reserved(third, "markersecond")],
  };
  await rematchTwice(await play(author, paired, [other, third]), third);
  keep(await api.create({ ...shown, ...both }, author.token));
  keep(await api.create({ ...shown, players: [{}, reserved(author)] }, other.token));
  keep(
    await api.create(
      {
        ...shown,
        players: [
          { control: "bot", name: "markerbot" },
          { control: "open", name: "markeropen" },
        ],
      },
      author.token,
    ),
  );

  const tags = {
    Event: "markerevent",
    Site: "markersite",
    Round: "markerround",
    Date: "markerdate",
    Black: "markerblack",
    White: "markerwhite",
  };
  const pgn = `${Object.entries(tags)
    .map(([name, value]) => `[${name} "${value}"]\n`)
    .join("")}f5 d6 1-0\n`;
  const report = (
    await api.post(
      "/v1/imports?visibility=public&tag=markerimport&fileName=markerfile",
      author.token,
      pgn,
    )
  ).body;
  keep(report.games[0]);

  const tournaments = [];
  for (const [organiser, name, botName, isStarted] of [
    [author, "markercup", "markerentrantbot", true],
    [other, "kept cup", "kept bot", true],
    [author, "markeropencup", "markerwaitingbot", false],
  ]) {
    const settings = {
      ...CONTEST,
      kind: "othello",
      name,
      entry: "open",
      visibility: "public",
      concurrency: 4,
      pool: organiser === author ? "markerpool" : "kept pool",
    };
    const { id } = (await api.post("/v1/tournaments", organiser.token, settings)).body;
    const post = (path, { token }, body?) => api.post(`/v1/tournaments/${id}/${path}`, token, body);
    await post("join", author, { name: "markerentrant" });
    await post("join", other, { name: "kept entrant" });
    await post("entrants", organiser, { level: 1, name: botName });
    if (isStarted) games.push(...(await post("start", organiser)).body.playing);
    tournaments.push(id);
  }
  for (const [organiser, name, guest] of [
    [author, "markerevening", "markerguest"],
    [other, "kept evening", "kept guest"],
  ]) {
    const settings = { ...CONTEST, name, venue: "board", entry: "open", visibility: "public" };
    const { id } = (await api.post("/v1/tournaments", organiser.token, settings)).body;
    const send = (method, path, { token }, body?) =>
      api.send(method, `/v1/tournaments/${id}/${path}`, { token, body });
    await send("POST", "join", author, { name: "markerclubplayer" });
    await send("POST", "entrants", organiser, { name: guest });
    await send("POST", "start", organiser);
    await send("PUT", "rounds/1/boards/1", organiser, { moves: "1212121" });
    games.push(...(await send("GET", "rounds/1", organiser)).body.pairings[0].games);
    tournaments.push(id);
  }
  const subjects = {
    games,
    tournaments,
    players: [author.playerId, other.playerId],
    imports: [report.importId],
    tokens: [author.playerId],
    entrants: [1],
    rounds: [1],
    boards: [1],
    apps: [],
  };
  return {
    subjects,
    joined,
    values: { kind: ["othello", "connect-four"], games: [games.join()], timeMs: [1], limit: [100] },
  };
}

export const markersIn = (replies) =>
  replies.flatMap(({ request, text }) =>
    (text.match(MARKERS) ?? []).map((marker) => [marker, request]),
  );
