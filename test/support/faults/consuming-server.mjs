// A server with a consumer of the feed, to be killed. As TypeScript it would take twice as long to start.
import { GAME_ENTRY_TYPES } from "../../../dist/server/games/feed-entries.js";
import { readSettings } from "../../../dist/server/platform/settings.js";
import { startServer } from "../../../dist/server/start.js";
import { recorder } from "../recorder.mjs";

const { platform } = await startServer(readSettings(process.env));
platform.feed.consume(recorder("recorder", { types: [...GAME_ENTRY_TYPES, "test"] }));
