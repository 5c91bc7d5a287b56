import "./tournaments.css";
import "./tables/tables.css";
import "./projector/projector.css";
import "./print.css";

export { InTournament } from "./in-game.tsx";
export { TournamentPage } from "./tournament-page.tsx";
export { Tournaments } from "./tournaments.tsx";
