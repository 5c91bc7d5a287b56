import type { App, AppChanges, NewApp } from "../../client/index.ts";
import { tableLines } from "../../text-table.ts";
import { UserError } from "../../user-error.ts";
import type { ServerFlags } from "../options/server-options.ts";
import { say } from "../output/output.ts";
import { asOperator } from "./run.ts";

type Webhook = NonNullable<NewApp["webhook"]>;

/** The flags of `add-app` and `change-app`. False is from a `--no-` flag. */
interface AppFlags extends ServerFlags {
  readonly name?: string;
  readonly origin?: string[] | false;
  readonly webhook?: string | false;
  readonly webhookTypes?: Webhook["types"];
}

/** Prints the new app's id and secrets as lines for an environment file, and nothing else. */
export function addApp(name: string, flags: AppFlags): Promise<void> {
  return asOperator(flags, async ({ admin }) => {
    const app = await admin.createApp({ ...settingsOf(flags), name });
    say(`APP_ID=${app.id}`, `APP_KEY=${app.key}`, ...secretLines(app));
  });
}

/** Prints all apps, oldest first. */
export function listApps(flags: ServerFlags): Promise<void> {
  return asOperator(flags, async ({ admin }) => {
    const apps = await admin.listApps();
    if (apps.length === 0) say("There are no apps. To make one: flipdrop admin add-app NAME");
    else say(...tableOf(apps));
  });
}

/** Replaces the settings that the flags name. Prints the app, and the secret of a new webhook. */
export function changeApp(id: string, flags: AppFlags): Promise<void> {
  return asOperator(flags, async ({ admin }) => {
    const app = await admin.updateApp(id, settingsOf(flags, await admin.getApp(id)));
    say(...tableOf([app]), ...secretLines(app));
  });
}

/** Prints the new key and nothing else, so that it can be passed on. */
export function replaceAppKey(id: string, flags: ServerFlags): Promise<void> {
  return asOperator(flags, async ({ admin }) => say((await admin.replaceAppKey(id)).key));
}

/** @param id - From `listApps`. */
export function removeApp(id: string, flags: ServerFlags): Promise<void> {
  return asOperator(flags, async ({ admin }) => {
    await admin.removeApp(id);
    say("The app is removed.");
  });
}

function settingsOf(flags: AppFlags, old?: App): AppChanges {
  const { name, origin } = flags;
  return { name, origins: origin === false ? [] : origin, webhook: webhookOf(flags, old) };
}

/** The server replaces a webhook whole, so what no flag names is taken from the old one. */
function webhookOf({ webhook, webhookTypes }: AppFlags, old?: App): AppChanges["webhook"] {
  if (webhook === false) return null;
  if (webhook === undefined && webhookTypes === undefined) return undefined;
  const url = webhook ?? old?.webhook?.url;
  if (url === undefined) throw new UserError("--webhook-types needs a webhook. Add --webhook URL.");
  return { url, types: webhookTypes ?? old?.webhook?.types.slice() };
}

function secretLines({ webhookSecret }: App): string[] {
  return webhookSecret === undefined ? [] : [`WEBHOOK_SECRET=${webhookSecret}`];
}

function tableOf(apps: readonly App[]): string[] {
  const rows = apps.map(({ id, origins, webhook, name }) => [
    id,
    origins.join(" ") || "none",
    webhook?.url ?? "none",
    webhook?.pending ?? 0,
    name,
  ]);
  const errors = apps.flatMap(({ name, webhook }) =>
    webhook?.lastError ? `The webhook of ${name} is failing. ${webhook.lastError}` : [],
  );
  return [...tableLines([["Id", "Origins", "Webhook", "Pending", "Name"], ...rows]), ...errors];
}
