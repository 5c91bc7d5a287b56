import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished } from "vitest";
import { CLI } from "../../support/process.ts";
import { newDataFolder, userWith } from "../play/support.ts";

export const idIn = (text: string) => /\b[0-9a-z]{32}\b/.exec(text)[0];
export const legalMovesIn = (text: string) => /^Legal moves: (.*)$/m.exec(text)[1].split(" ");

/** The official client, connected to the built command in a process of its own. */
export async function newModel(
  flags: string[] = [],
  { folder = newDataFolder(), environment = {}, options = {}, args = [CLI, "mcp"] } = {},
) {
  const client = new Client({ name: "test", version: "1" }, options);
  // Anything on standard output but the protocol arrives here.
  const faults = [];
  client.onerror = (error) => faults.push(error);
  const env = { ...userWith(folder), ...environment };
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [...args, ...flags], env }),
  );
  onTestFinished(async () => {
    await client.close();
    expect(faults).toEqual([]);
  });
  const expecting =
    (isError: boolean) =>
    async (name: string, input = {}) => {
      const result = await client.callTool({ name, arguments: input });
      const { text } = result.content[0] as { text: string };
      expect(result.isError ?? false, text).toBe(isError);
      return text;
    };
  return { client, call: expecting(false), refusal: expecting(true) };
}
