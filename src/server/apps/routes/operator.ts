import { z } from "zod";
import { jsonReply } from "../../platform/http/operation.ts";
import { noBody } from "../../platform/http/schemas.ts";
import { logOperatorAction } from "../../platform/operator-log.ts";
import type { Platform } from "../../platform/platform.ts";
import { appChangesBody, appParams, appSchema, appWithKeySchema, newAppBody } from "../schemas.ts";
import type { Apps } from "../services/apps.ts";
import type { Webhooks } from "../services/webhooks.ts";

const appReply = { 200: jsonReply("The app.", appSchema) };

/** Adds the routes by which the operator makes and tends apps. Each action is logged once it has been done. */
export function operatorRoutes(
  { http, log, slicer }: Pick<Platform, "http" | "log" | "slicer">,
  apps: Apps,
  webhooks: Webhooks,
): void {
  const routes = http.section("Operator");
  routes.post("/admin/apps", {
    operationId: "createApp",
    summary: "Make an app: another product, with users of its own",
    callers: ["operator"],
    problems: ["not_allowed"],
    body: newAppBody,
    response: { 201: jsonReply("The app, with its key.", appWithKeySchema) },
    async handler({ caller, body }) {
      const app = await apps.create(caller, body);
      logOperatorAction(log, "add-app", { appId: app.id });
      return { key: app.key, ...(await webhooks.appJson(app)), webhookSecret: app.webhook?.secret };
    },
  });

  routes.get("/admin/apps", {
    operationId: "listApps",
    summary: "List the apps",
    callers: ["operator"],
    response: { 200: jsonReply("Oldest first.", z.object({ apps: z.array(appSchema) })) },
    // All apps are read and written out in one step, so such requests take turns and give way to others.
    handler: () =>
      slicer.runAside("apps", async () => ({
        apps: await Promise.all((await apps.list()).map((app) => webhooks.appJson(app))),
      })),
  });

  routes.get("/admin/apps/:id", {
    operationId: "getApp",
    summary: "Get an app",
    callers: ["operator"],
    params: appParams,
    response: appReply,
    handler: async ({ params }) => webhooks.appJson(await apps.get(params.id)),
  });

  routes.patch("/admin/apps/:id", {
    operationId: "updateApp",
    summary: "Change an app",
    callers: ["operator"],
    params: appParams,
    body: appChangesBody,
    response: appReply,
    async handler({ caller, params, body }) {
      const app = await apps.update(caller, params.id, body);
      logOperatorAction(log, "change-app", { appId: app.id });
      const webhookSecret = app.hasNewSecret ? app.webhook?.secret : undefined;
      return { ...(await webhooks.appJson(app)), webhookSecret };
    },
  });

  routes.post("/admin/apps/:id/key", {
    operationId: "replaceAppKey",
    summary: "Give an app a new key",
    description: "The old key and the app's session tokens stop within a second on every server.",
    callers: ["operator"],
    problems: ["not_allowed"],
    params: appParams,
    body: noBody,
    response: { 201: jsonReply("The app, with its new key.", appWithKeySchema) },
    async handler({ caller, params }) {
      const app = await apps.replaceKey(caller, params.id);
      logOperatorAction(log, "replace-app-key", { appId: app.id });
      return { key: app.key, ...(await webhooks.appJson(app)) };
    },
  });

  routes.delete("/admin/apps/:id", {
    operationId: "removeApp",
    summary: "Remove an app",
    description:
      "Its key, its session tokens and its webhook stop working, and its users are deleted.",
    callers: ["operator"],
    problems: ["unsupported_media_type", "idempotency_mismatch"],
    params: appParams,
    response: { 204: z.null().describe("It is gone.") },
    async handler({ caller, params }) {
      await apps.remove(caller, params.id);
      logOperatorAction(log, "remove-app", { appId: params.id });
    },
  });
}
