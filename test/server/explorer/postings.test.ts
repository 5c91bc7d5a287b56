// The blocks of postings against a plain list, over random additions and removals.
import { expect, it, onTestFinished } from "vitest";
import { pick, seededRandom, shuffled } from "../../../src/engine/random.ts";
import { byPosting } from "../../../src/server/explorer/posting-block.ts";
import {
  LAST_STAMP,
  PostingBlocks,
  WHOLE_LIST,
} from "../../../src/server/explorer/repository/posting-blocks.ts";
import { PostingRepository } from "../../../src/server/explorer/repository/postings.ts";
import { openDatabase } from "../../../src/server/platform/database/open-database.ts";
import { newDatabase } from "../../support/databases.ts";

const AUDIENCES = [0, 1, 70_000];
const COMMON_TERMS = [0, 1, 2 ** 31, 2 ** 40 + 1, 2 ** 52 - 1];

it("reads every list, whole or by pages in either order, as it was written", async () => {
  const { url, remove } = await newDatabase();
  const database = await openDatabase(url);
  onTestFinished(() => database.close().then(remove));
  const blocks = new PostingBlocks(database);
  const repository = new PostingRepository(database);
  const random = seededRandom(1);
  const below = (limit) => Math.floor(random() * limit);
  const stamps = Array.from({ length: 1500 }, () => 1.7e15 + below(2 ** below(48)));
  const nameOf = ({ audience, term, stamp, continuation }) =>
    `${audience} ${term} ${stamp} ${continuation}`;
  const held = new Map();

  async function pagedStamps(audience, terms, order, limit) {
    const found = new Set();
    for (let from = order === "newest" ? LAST_STAMP : 0, hasMore = true; hasMore; ) {
      const page = await repository.stamps(audience, terms, { order, from, limit });
      for (const stamp of page.stamps) found.add(stamp);
      [from, hasMore] = [page.stamps.at(-1), page.hasMore];
    }
    return [...found];
  }

  for (const [additions, shareRemoved] of [
    [3000, 0],
    [5, 0.01],
    [3000, 0.2],
    [0, 0.95],
    [2000, 0],
    [0, 1],
  ]) {
    const changes = new Map();
    for (const [name, posting] of held)
      if (random() < shareRemoved) changes.set(name, { ...posting, games: -posting.games });
    for (let count = 0; count < additions; count++) {
      const term = random() < 0.7 ? pick(COMMON_TERMS, random) : below(2 ** 52);
      const change = {
        audience: pick(AUDIENCES, random),
        term,
        stamp: pick(stamps, random),
        continuation: pick([0, 200], random),
        games: 1,
      };
      changes.set(nameOf(change), change);
    }
    for (const [name, change] of changes) {
      const games = (held.get(name)?.games ?? 0) + change.games;
      if (games === 0) held.delete(name);
      else held.set(name, { ...change, games });
    }
    const { rows } = await blocks.rewrite(
      [...changes.values()].sort((a, b) => a.audience - b.audience || byPosting(a, b)),
    );
    await database.transaction((transaction) => transaction.write(rows));

    const all = [...held.values()].sort(byPosting);
    const lists = [
      ...new Map(
        [...all, ...changes.values()].map((list) => [`${list.audience} ${list.term}`, list]),
      ).values(),
    ];
    const read = (await blocks.read(lists, WHOLE_LIST)).flatMap(({ postings }, index) =>
      postings.map(
        (posting) => `${nameOf({ ...posting, audience: lists[index].audience })} ${posting.games}`,
      ),
    );
    expect(read.sort()).toEqual(all.map((posting) => `${nameOf(posting)} ${posting.games}`).sort());

    for (const audience of [...AUDIENCES, 5]) {
      const terms = [...shuffled(COMMON_TERMS, random).slice(0, 1 + below(3)), 77];
      const own = all.filter(
        (posting) => posting.audience === audience && terms.includes(posting.term),
      );
      const expected = [...new Set(own.map(({ stamp }) => stamp))].sort((a, b) => a - b);
      expect(await pagedStamps(audience, terms, "oldest", pick([30, 900], random))).toEqual(
        expected,
      );
      expect(await pagedStamps(audience, terms, "newest", pick([30, 900], random))).toEqual(
        expected.toReversed(),
      );
    }
  }
  expect(await database.query((client) => client.postingBlock.count())).toBe(AUDIENCES.length);
});
