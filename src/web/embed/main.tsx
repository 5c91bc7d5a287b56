import "../theme.css";
import "../ui/ui.css";
import { render } from "preact";
import { guardGestures } from "../ui/gestures.ts";
import { Embed } from "./embed.tsx";
import { followFragment } from "./fragment.ts";
import { canPlay, onParentToken } from "./parent.ts";
import { takeToken } from "./session.ts";

// A board that any site may frame must never hold a token.
followFragment(canPlay ? takeToken : undefined);
onParentToken(takeToken);
guardGestures();
render(<Embed />, document.getElementById("app") ?? document.body);
