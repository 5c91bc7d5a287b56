import "./theme.css";
import "./ui/ui.css";
import { render } from "preact";
import { App } from "./app.tsx";

render(<App />, document.getElementById("app") ?? document.body);
