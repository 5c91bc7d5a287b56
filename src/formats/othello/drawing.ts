import type { Drawing } from "../drawing.ts";

export const othelloDrawing: Drawing = {
  letters: ["B", "W"],
  boardColor: "#1d7a4d",
  cells: "grid",
};
