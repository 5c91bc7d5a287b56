import { z } from "zod";

/** The fields of any reply that hands out a token. */
export const credentialFields = {
  token: z.string().describe("A secret: whoever has it plays as you."),
  playerId: z.string().describe("The token's public name."),
};

export const credentialsSchema = z.object(credentialFields).meta({ id: "Credentials" });
