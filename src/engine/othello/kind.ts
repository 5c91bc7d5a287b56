import type { GameKind } from "../game-kind.ts";
import { OPENING_NAMES } from "./opening-names.ts";
import { OthelloRules } from "./rules.ts";
import { type OthelloSettings, othelloSettings } from "./settings.ts";

export const othello: GameKind<OthelloSettings, "discs", "othello"> = {
  kind: "othello",
  title: "Othello",
  settings: othelloSettings,
  endings: ["discs"],
  colors: ["black", "white"],
  playersPickColors: false,
  explorerPlies: 20,
  openingNames: OPENING_NAMES,
  createRules: (settings: OthelloSettings): OthelloRules => new OthelloRules(settings),
};
