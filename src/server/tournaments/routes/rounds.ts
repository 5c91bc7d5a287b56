import { z } from "zod";
import { rulingBody } from "../../games/index.ts";
import type { HttpServer } from "../../platform/http/http-server.ts";
import { noBody } from "../../platform/http/schemas.ts";
import {
  boardParams,
  gameOfPairing,
  newRoundBody,
  resultBody,
  roundParams,
  swapBody,
  tournamentParams,
} from "../schemas/requests.ts";
import type { Place, Results } from "../services/results.ts";
import type { Rounds } from "../services/rounds.ts";
import { BY_ORGANISER, type Changing } from "./changing.ts";

/** Adds the organiser's routes for rounds and results. */
export function roundRoutes(
  http: HttpServer,
  changing: Changing,
  rounds: Rounds,
  results: Results,
): void {
  const routes = http.section("Tournaments");
  routes.post("/tournaments/:id/start", {
    ...BY_ORGANISER,
    operationId: "startTournament",
    summary: "Start a tournament",
    description: "It pairs the first round. Drawing openings can take up to 10 s.",
    body: noBody,
    handler: changing(({ caller, params }) => rounds.start(caller, params.id)),
  });
  routes.post("/tournaments/:id/rounds", {
    ...BY_ORGANISER,
    operationId: "pairRound",
    summary: "Pair the next round",
    description:
      "It needs `pace: manual`, and a result on every board. It starts an open tournament.",
    creates: true,
    body: newRoundBody,
    handler: changing(({ caller, params, body }) => rounds.pair(caller, params.id, body)),
  });
  routes.delete("/tournaments/:id/rounds/:round", {
    ...BY_ORGANISER,
    operationId: "takeBackRound",
    summary: "Take back the last round",
    description: "It must have no result and no move. Its games are aborted.",
    params: roundParams,
    handler: changing(({ caller, params }) =>
      rounds.takeBack(caller, params.id, Number(params.round)),
    ),
  });
  routes.post("/tournaments/:id/rounds/:round/swap", {
    ...BY_ORGANISER,
    operationId: "swapEntrants",
    summary: "Have two entrants change places in the last round of a Swiss",
    description:
      "Their boards must have no result and no move. Two who play each other change sides.",
    creates: true,
    params: roundParams,
    body: swapBody,
    handler: changing(({ caller, params, body }) =>
      rounds.swap(caller, params.id, Number(params.round), body.entrants),
    ),
  });

  routes.put("/tournaments/:id/rounds/:round/boards/:board", {
    ...BY_ORGANISER,
    operationId: "enterResult",
    summary: "Enter a board's result, or correct it",
    description:
      "Online it is a ruling on that game. In a knockout, who goes on can change until a game that depends on it has a move.",
    problems: [...BY_ORGANISER.problems, "illegal_move", "result_mismatch"],
    params: boardParams,
    body: resultBody,
    handler: changing(({ caller, params, body }) =>
      results.enter(caller, params.id, placeOf(params, body.game), body),
    ),
  });
  routes.delete("/tournaments/:id/rounds/:round/boards/:board", {
    ...BY_ORGANISER,
    operationId: "clearResult",
    summary: "Clear a result that was typed in",
    description: "Its transcript is deleted with it.",
    params: boardParams,
    querystring: z.strictObject({ game: gameOfPairing }),
    handler: changing(({ caller, params, query }) =>
      results.clear(caller, params.id, placeOf(params, query.game)),
    ),
  });
  routes.post("/tournaments/:id/games/:game/end", {
    ...BY_ORGANISER,
    operationId: "ruleOnGame",
    summary: "Rule on a game",
    description:
      "A game in play ends by `adjudication`; only the operator can end a rated one. One that is over keeps its `result` and gets a `ruling`, which the standings count.",
    params: tournamentParams.extend({ game: z.string().describe("The game's id.") }),
    body: rulingBody,
    handler: changing(({ caller, params, body }) =>
      results.rule(caller, params.id, params.game, body.winner),
    ),
  });
}

function placeOf({ round, board }: z.output<typeof boardParams>, game: number | undefined): Place {
  return { round: Number(round), board: Number(board), game };
}
