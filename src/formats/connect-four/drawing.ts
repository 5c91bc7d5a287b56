import type { Drawing } from "../drawing.ts";

/** The letters are those of a `position`, so they mean the same seats whatever the colours. */
export const connectFourDrawing: Drawing = {
  letters: ["X", "O"],
  boardColor: "#1f56c4",
  cells: "holes",
};
