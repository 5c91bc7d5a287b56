import type { Tournament } from "flipdrop/client";
import type { VNode } from "preact";
import { client } from "../connection.ts";
import { linkTo, route, useTitle } from "../route.ts";
import { NotLoaded } from "../ui/not-loaded.tsx";
import { QrCode } from "../ui/qr-code.tsx";
import { Boards } from "./boards.tsx";
import { Crosstable } from "./crosstable.tsx";
import { Downloads, Entry, Organiser } from "./panels.tsx";
import { StandingsTable } from "./standings.tsx";
import { useLeadToGame, useTournament } from "./use-tournament.ts";
import { describePlan, describeProgress } from "./words.ts";

/** One tournament: for its organiser, its entrants and spectators, or for a wall. */
export function TournamentPage({ id }: { id: string }): VNode {
  const { value: tournament, error, reload } = useTournament(id);
  const isProjector = route.value.has("projector");
  useLeadToGame(isProjector ? undefined : tournament);
  if (!tournament) return <NotLoaded what="tournament" error={error} />;
  const code = tournament.code ?? route.value.get("code") ?? undefined;
  return isProjector ? (
    <Projector {...{ tournament, code }} />
  ) : (
    <Overview {...{ tournament, code, reload }} />
  );
}

interface ViewProps {
  readonly tournament: Tournament;
  readonly code: string | undefined;
}

function Overview({ tournament, code, reload }: ViewProps & { reload: () => void }): VNode {
  const { id, you } = tournament;
  return (
    <main class="tournament">
      <div class="stack">
        <section class="card stack">
          <Heading tournament={tournament} />
          <Entry tournament={tournament} code={code} onChange={reload} />
          <a
            class="link"
            href={linkTo({
              tournament: id,
              code: route.value.get("code") ?? undefined,
              projector: "on",
            })}
          >
            View for a projector
          </a>
        </section>
        {you?.organiser && tournament.finishedAt === null && (
          <Organiser tournament={tournament} onChange={reload} />
        )}
        {tournament.round > 0 && <Downloads tournament={tournament} />}
      </div>
      <div class="stack">
        <StandingsTable tournament={tournament} />
        <Boards tournament={tournament} />
        <Crosstable tournament={tournament} />
      </div>
    </main>
  );
}

function Projector({ tournament, code }: ViewProps): VNode {
  const link = client.tournaments.link(tournament.id, code);
  return (
    <main class="projector">
      <header class="spread">
        <div>
          <Heading tournament={tournament} />
        </div>
        {code && (
          <p class="code">
            <small>Code</small> {code}
          </p>
        )}
      </header>
      <StandingsTable tournament={tournament} />
      <div class="stack">
        {tournament.status === "open" && (
          <section class="card stack joining">
            <h2>Join at</h2>
            <QrCode link={link} label="The link for entrants" />
            <p>{link}</p>
          </section>
        )}
        <Boards tournament={tournament} />
        <Crosstable tournament={tournament} />
      </div>
    </main>
  );
}

function Heading({ tournament }: { tournament: Tournament }): VNode {
  useTitle(tournament.name);
  return (
    <div>
      <h1 dir="auto">{tournament.name}</h1>
      <p role="status">
        <b>{describeProgress(tournament)}</b>
      </p>
      <p class="muted">{describePlan(tournament)}</p>
    </div>
  );
}
