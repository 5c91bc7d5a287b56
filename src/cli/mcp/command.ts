import { Command, Option } from "commander";
import { UserError } from "../../user-error.ts";
import { serverUrl } from "../options/server-options.ts";

/** The flags of `flipdrop mcp`. */
export interface McpFlags {
  /** Absent for a server of the command's own. */
  readonly server?: string | undefined;
  readonly token?: string | undefined;
}

/** `flipdrop mcp`. Its code, and the MCP library, are loaded only when it runs. */
export const mcpCommand = new Command("mcp")
  .description("let a language model play and analyse: an MCP server on standard input and output")
  .option("--server <url>", "play on this server, not on one of your own", serverUrl)
  .addOption(
    new Option(
      "--token <token>",
      "who the model is there; by default a player that is kept for it",
    ).env("FLIPDROP_TOKEN"),
  )
  .action(async ({ server, token }: McpFlags, command: Command) => {
    if (server === undefined && command.getOptionValueSource("token") === "cli")
      throw new UserError("A token belongs to a server. Add --server URL.");
    // A variable that is set for other commands must not get in the way of local play.
    const flags = server === undefined ? {} : { server, token: token?.trim() || undefined };
    await (await import("./run.ts")).run(flags);
  });
