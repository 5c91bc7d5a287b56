import "./theme.css";
import "./ui/ui.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app.tsx";
import { reportRefusal, token, tokenFault } from "./identity.ts";
import { followPlayer } from "./live/live.ts";
import { resendMoves } from "./play/stored-moves.ts";
import { guardGestures } from "./ui/gestures.ts";

effect(() =>
  followPlayer(
    token.value && !tokenFault.value ? { token: token.value, onRefusal: reportRefusal } : undefined,
  ),
);
guardGestures();
resendMoves();
render(<App />, document.getElementById("app") ?? document.body);
