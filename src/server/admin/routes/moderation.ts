import { z } from "zod";
import { type Games, gameParams, gameSchema, rulingBody } from "../../games/index.ts";
import { jsonReply } from "../../platform/http/operation.ts";
import { noBody } from "../../platform/http/schemas.ts";
import { logOperatorAction } from "../../platform/operator-log.ts";
import type { Platform } from "../../platform/platform.ts";
import {
  type Devices,
  issuedTokenSchema,
  newTokenBody,
  type Players,
  playerParams,
} from "../../players/index.ts";
import { banStateSchema } from "../schemas.ts";

const USUAL_TOKEN_LABEL = "From the operator";

const BAN_ROUTES = [
  {
    path: "ban",
    isBanned: true,
    summary: "Stop a player's tokens, and hide their names and public games",
  },
  { path: "unban", isBanned: false, summary: "Lift a ban" },
];

/** Adds the routes that need `ADMIN_TOKEN`. Each action is logged once it has been done. */
export function moderationRoutes(
  { http, log }: Pick<Platform, "http" | "log">,
  { players, devices, games }: { players: Players; devices: Devices; games: Games },
): void {
  const routes = http.section("Operator");
  routes.delete("/admin/games/:id", {
    operationId: "removeGame",
    summary: "Remove any game",
    description: "Ratings that it changed stay as they are.",
    callers: ["operator"],
    problems: ["unsupported_media_type"],
    params: gameParams,
    response: { 204: z.null().describe("It is gone.") },
    async handler({ caller, params: { id } }) {
      await games.play.delete(caller, id);
      logOperatorAction(log, "remove-game", { gameId: id });
    },
  });

  routes.post("/admin/games/:id/end", {
    operationId: "endGame",
    summary: "Rule on a game that is being played",
    callers: ["operator"],
    problems: ["game_not_started", "game_over"],
    params: gameParams,
    body: rulingBody,
    response: { 200: jsonReply("The game, ended by `adjudication`.", gameSchema) },
    async handler({ caller, params: { id }, body: { winner } }) {
      const { game } = await games.play.adjudicate(caller, id, winner);
      logOperatorAction(log, "end-game", { gameId: id, winner });
      await games.presenter.load(game);
      return games.presenter.json(game);
    },
  });

  for (const { path, isBanned, summary } of BAN_ROUTES) {
    routes.post(`/admin/players/:id/${path}`, {
      operationId: path,
      summary,
      callers: ["operator"],
      params: playerParams,
      body: noBody,
      response: { 200: jsonReply("The player.", banStateSchema) },
      async handler({ caller, params }) {
        const { id } = await players.get(params.id);
        await players.setBanned(caller, id, isBanned);
        logOperatorAction(log, path, { playerId: id });
        const account = await players.get(id);
        return { playerId: account.id, username: account.username, banned: account.isBanned };
      },
    });
  }

  routes.post("/admin/players/:id/tokens", {
    operationId: "addPlayerToken",
    summary: "Give a player a new token",
    callers: ["operator"],
    problems: ["not_allowed"],
    params: playerParams,
    body: newTokenBody,
    response: {
      201: jsonReply("The token. The player's others still work.", issuedTokenSchema),
    },
    async handler({ caller, params, body }) {
      const { id } = await players.get(params.id);
      const issued = await devices.add(caller, id, body.label ?? USUAL_TOKEN_LABEL);
      logOperatorAction(log, "add-token", { playerId: issued.playerId, tokenId: issued.id });
      return issued;
    },
  });
}
