import type { Pairing, Tournament } from "flipdrop/client";
import type { VNode } from "preact";
import { client } from "../../connection.ts";
import { QrCode } from "../../ui/qr-code.tsx";
import { currentRound, takesEntrants } from "../facts.ts";
import { Heading } from "../heading.tsx";
import { Boards } from "../tables/boards.tsx";
import { Bracket } from "../tables/bracket.tsx";
import { boardsOf, PairingsTable, summaryOf, Unpaired } from "../tables/pairings.tsx";
import { StandingsTable, standingsTitle } from "../tables/standings.tsx";
import { useResults, type ViewProps } from "../use-tournament.ts";
import { entrantName, roundTitle } from "../words.ts";
import { fitType, type Width } from "./fit.ts";
import { Columns, Panel } from "./panels.tsx";

/** What the parts of a table need, in ems. */
const WIDTHS = {
  letter: 0.6,
  cutName: 10,
  rank: 2.5,
  points: 3,
  tiebreak: 3.5,
  board: 7.5,
  match: 5,
};
const HEIGHTS = { match: 2.75, bracketHead: 1.5 };
/** With more, the first round's names would be too small to read. */
const MAX_BRACKET_ROUNDS = 5;
/** A larger field needs the whole wall for its tables. */
const MAX_ENTRANTS_WITH_BOARDS = 16;
const LIVE_BOARDS = 4;

/** A tournament on one screen that nobody scrolls. */
export function Projector({
  tournament,
  code,
}: {
  tournament: Tournament;
  code: string | undefined;
}): VNode {
  const view = { tournament, results: useResults(tournament) };
  return (
    <main class="projector">
      <header class="spread">
        <Heading tournament={tournament} />
        {code && takesEntrants(tournament) && (
          <p class="code">
            <small>Code</small> {code}
          </p>
        )}
      </header>
      {tournament.roundsPaired > 0 ? <Play {...view} /> : <Gathering {...{ tournament, code }} />}
    </main>
  );
}

function Gathering({
  tournament,
  code,
}: {
  tournament: Tournament;
  code: string | undefined;
}): VNode {
  const link = client.tournaments.link(tournament.id, code);
  return (
    <div class="wall">
      <Standings tournament={tournament} />
      {takesEntrants(tournament) && (
        <section class="card stack joining">
          <h2>Join at</h2>
          <QrCode link={link} label="The link for entrants" />
          <p>{link}</p>
        </section>
      )}
    </div>
  );
}

function Play(view: ViewProps): VNode {
  const { tournament } = view;
  const { format, rounds, entrantCount, playing } = tournament;
  const boards = playing.length > 0 && entrantCount <= MAX_ENTRANTS_WITH_BOARDS && (
    <Boards tournament={tournament} most={LIVE_BOARDS} />
  );
  if (format !== "knockout")
    return (
      <div class="wall">
        <Standings tournament={tournament} />
        <div class="stacked">
          <Pairings {...view} />
          {boards}
        </div>
      </div>
    );
  const firstRound = Math.max(rounds - MAX_BRACKET_ROUNDS, 0) + 1;
  return (
    <div class="wall knockout">
      {currentRound(tournament) < firstRound ? (
        <Pairings {...view} />
      ) : (
        <FittedBracket {...view} firstRound={firstRound} />
      )}
      {boards}
    </div>
  );
}

function Standings({ tournament }: { tournament: Tournament }): VNode {
  const { standings, tiebreaks, roundsPaired } = tournament;
  const figures = roundsPaired > 0 ? WIDTHS.points + tiebreaks.length * WIDTHS.tiebreak : 0;
  return (
    <Panel title={standingsTitle(tournament)}>
      {(space) => (
        <Columns
          space={space}
          rows={standings}
          rowWidth={widthOf(tournament, 1, WIDTHS.rank + figures)}
        >
          {(rows) => <StandingsTable {...{ tournament, rows }} />}
        </Columns>
      )}
    </Panel>
  );
}

function Pairings(view: ViewProps): VNode {
  const { tournament } = view;
  const round = currentRound(tournament);
  return (
    <Panel title={roundTitle(tournament, round)} footer={<Unpaired {...view} round={round} />}>
      {(space) => (
        <Columns
          space={space}
          rows={boardsOf(view, round)}
          rowWidth={widthOf(tournament, 2, WIDTHS.board)}
        >
          {(pairings) => <PairingsTable {...{ tournament, pairings }} result={resultOf} />}
        </Columns>
      )}
    </Panel>
  );
}

function FittedBracket(props: ViewProps & { firstRound: number }): VNode {
  const shown = props.tournament.rounds - props.firstRound + 1;
  const width = widthOf(props.tournament, shown, shown * WIDTHS.match);
  const height = 2 ** (shown - 1) * HEIGHTS.match + HEIGHTS.bracketHead;
  return (
    <Panel title="Bracket">
      {(space) => (
        <div class="fitted" style={{ fontSize: `${fitType(space, width, height)}px` }}>
          <Bracket {...props} />
        </div>
      )}
    </Panel>
  );
}

function resultOf(pairing: Pairing): string | undefined {
  return pairing.forfeit ? `${summaryOf(pairing)} F` : summaryOf(pairing);
}

/** @returns What so many names need side by side, with those ems for all that stands beside them. */
function widthOf({ entrants }: Tournament, names: number, rest: number): Width {
  const longest = Math.max(0, ...entrants.map((each) => entrantName(each).length)) * WIDTHS.letter;
  return { cut: names * WIDTHS.cutName + rest, whole: names * longest + rest };
}
