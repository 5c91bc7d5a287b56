// A server with a consumer of the feed, to be killed.
import { readSettings } from "../../../src/server/platform/settings.ts";
import { startServer } from "../../../src/server/start.ts";
import { recorder } from "../feed.ts";

const { platform } = await startServer(readSettings(process.env));
platform.feed.consume(recorder("recorder"));
