import "./theme.css";
import "./ui/ui.css";
import { render } from "preact";
import { App } from "./app.tsx";
import { resendMoves } from "./play/outbox.ts";
import { guardGestures } from "./ui/gestures.ts";

guardGestures();
resendMoves();
render(<App />, document.getElementById("app") ?? document.body);
