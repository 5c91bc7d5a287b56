import type { App } from "../../client/index.ts";
import { tableLines } from "../../text-table.ts";
import type { ServerFlags } from "../options/server-options.ts";
import { say } from "../output/output.ts";
import { asOperator } from "./run.ts";

/** The flags of `add-app`. */
interface AppFlags extends ServerFlags {
  readonly origin?: string[];
}

/** The flags of `change-app`. False is from a `--no-` flag. */
interface ChangeFlags extends ServerFlags {
  readonly name?: string;
  readonly origin?: string[] | false;
}

/** Prints the new app's id and secrets as lines for an environment file, and nothing else. */
export function addApp(name: string, flags: AppFlags): Promise<void> {
  return asOperator(flags, async ({ admin }) => {
    const app = await admin.createApp({ name, origins: flags.origin });
    say(`APP_ID=${app.id}`, `APP_KEY=${app.key}`);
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

/** Replaces the settings that the flags name, and prints the app. */
export function changeApp(id: string, flags: ChangeFlags): Promise<void> {
  const { name, origin } = flags;
  return asOperator(flags, async ({ admin }) => {
    const app = await admin.updateApp(id, { name, origins: origin === false ? [] : origin });
    say(...tableOf([app]));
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

function tableOf(apps: readonly App[]): string[] {
  const rows = apps.map(({ id, origins, name }) => [id, origins.join(" ") || "none", name]);
  return tableLines([["Id", "Origins", "Name"], ...rows]);
}
