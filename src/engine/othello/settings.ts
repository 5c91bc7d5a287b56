import { z } from "zod";

export const othelloSettings = z
  .strictObject({
    size: z.literal([4, 6, 8, 10]).default(8).describe("Squares along each side."),
    misere: z.boolean().default(false).describe("The player with fewer discs wins."),
    autoPass: z.boolean().default(false).describe("The server makes forced passes."),
  })
  .meta({ id: "OthelloRules" });

export type OthelloSettings = z.output<typeof othelloSettings>;
