// An organiser and their entrants act at random, at any moment. Whatever is accepted must leave a tournament that adds up, and can end.
import { expect, it } from "vitest";
import { pick, seededRandom } from "../../../src/engine/random.ts";
import { useServer } from "../../support/api.ts";
import { OTHELLO } from "../../support/engine.ts";
import { boundTo, openTournament } from "../../support/tournaments.ts";

const api = useServer({ RATE_LIMIT: "0" });
const SEEDS = Number(process.env.WALK_SEEDS ?? 1);
const STEPS = 40;
const WAYS = [{ pace: "auto" }, { pace: "manual" }, { venue: "board" }];

const cases = ["swiss", "knockout", "round-robin"].flatMap((format) =>
  WAYS.flatMap((way) => Array.from({ length: SEEDS }, (_, seed) => [{ format, ...way }, seed])),
);

function actionsOn(cup, { entrants }, tournament, random) {
  const upTo = (most) => 1 + Math.floor(random() * most);
  const anybody = () => upTo(entrants.length);
  const round = random() < 0.6 ? tournament.round : upTo(tournament.roundsPaired);
  const result = () =>
    pick(
      [
        { winner: 0 },
        { winner: 1 },
        { winner: null },
        { score: [20, 44] },
        { winner: 0, forfeit: true },
        { winner: null, forfeit: true },
        { moves: OTHELLO.shortest },
      ],
      random,
    );
  const enter = () => cup.enterResult(round, upTo(4), { ...result(), game: upTo(3) });
  const asPlayer = (act) => async () => {
    const player = pick(entrants, random);
    const [game] = (await player.listGames({ scope: "mine", turn: "mine" })).games;
    if (game) await act(player, game);
  };
  return [
    ...Array(8).fill(enter),
    ...Array(2).fill(() => cup.pair()),
    () => cup.finishRound(tournament.round),
    () => cup.clearResult(round, upTo(3), 1),
    () => cup.unpair(tournament.roundsPaired),
    () => cup.swap(tournament.roundsPaired, [anybody(), anybody()]),
    () => cup.changeEntrant(anybody(), { withdrawn: random() < 0.4 }),
    () => cup.changeEntrant(anybody(), { halfPoints: [upTo(3)] }),
    () => cup.removeEntrant(anybody()),
    () => pick(entrants, random).tournaments.join(tournament.id),
    asPlayer((player, { id, legalMoves }) => player.move(id, legalMoves[0])),
    asPlayer((player, { id }) => player.resign(id)),
  ];
}

function unlessRefused(error) {
  if (!(error.status < 500)) throw error;
}

async function playToEnd(cup) {
  for (
    let tournament = await cup.get();
    tournament.status === "running";
    tournament = await cup.get()
  ) {
    const open = (await cup.standings()).crosstable.find(({ finished }) => !finished);
    const game = open?.results.findIndex(({ points }) => !points) + 1;
    if (open) await cup.enterResult(open.round, open.board, { winner: 0, game });
    else if (tournament.awaitsPairing)
      await cup.pair().catch(() => cup.setRounds(Math.max(1, tournament.roundsPaired)));
  }
}

it.each(cases)("holds together as %j, with seed %i", async (settings, seed) => {
  const random = seededRandom(seed + JSON.stringify(settings).length * 1000);
  const more = {
    kind: "othello",
    gamesPerPairing: pick([1, 2], random),
    concurrency: pick([1, 2], random),
  };
  const open = await openTournament(api, { ...more, ...settings }, pick([5, 6], random));
  const cup = boundTo(open.organiser.tournaments, open.id);
  await cup.start();
  for (let step = 0; step < STEPS; step++)
    await pick(actionsOn(cup, open, await cup.get(), random), random)().catch(unlessRefused);
  for (const { entrant } of (await cup.get()).entrants)
    await cup.changeEntrant(entrant, { withdrawn: false, absent: [] });
  await playToEnd(cup);

  const { standings, crosstable, halfPoints } = await cup.standings();
  for (const { entrant, points } of standings) {
    const scored = [
      ...crosstable.map((pairing) => pairing.points[pairing.entrants.indexOf(entrant)] ?? 0),
      ...halfPoints.map((half) => (half.entrant === entrant ? half.points : 0)),
    ];
    expect(scored.reduce((sum, each) => sum + each)).toBe(points);
  }
  if (settings.format === "knockout")
    expect(standings.filter(({ eliminated }) => !eliminated)).toHaveLength(1);

  const { games } = await open.organiser.listGames({ scope: "mine", limit: 100 });
  expect(games.filter(({ result }) => !result)).toEqual([]);
  for (const { results } of crosstable) {
    for (const [leg, { game, points }] of results.entries()) {
      if (!game) continue;
      const { ruling, result } = await api.read({ id: game });
      const side = points.indexOf(1);
      expect((ruling ?? result).winner).toBe(side < 0 ? null : (side + leg) % 2);
    }
  }
  const kept = crosstable.flatMap((pairing) => pairing.games);
  expect(games.filter(({ id, imported }) => imported && !kept.includes(id))).toEqual([]);
});
