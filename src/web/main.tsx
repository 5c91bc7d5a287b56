import "./theme.css";
import "./ui/ui.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app.tsx";
import { exchangeCookie, reportRefusal, token, tokenFault } from "./identity.ts";
import { followPlayer } from "./live/live.ts";
import { resendStored } from "./play/sending/stored-actions.ts";
import { guardGestures } from "./ui/gestures.ts";

effect(() =>
  followPlayer(
    token.value && !tokenFault.value ? { token: token.value, onRefusal: reportRefusal } : undefined,
  ),
);
exchangeCookie();
guardGestures();
resendStored();
render(<App />, document.getElementById("app") ?? document.body);
