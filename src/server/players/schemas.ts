import { z } from "zod";
import { label } from "../../engine/label.ts";
import { byKind, ratingSchema } from "../../formats/api/rating-schema.ts";
import { timeSchema } from "../../formats/api/time.ts";
import type { Caller } from "../platform/caller.ts";
import type { Account } from "./account.ts";
import { CHALLENGERS, USERNAME_PATTERN } from "./account.ts";

const MAX_CODE_LENGTH = 100;

/** The fields of any reply that hands out a token. */
export const credentialFields = {
  token: z.string().describe("A secret: whoever has it plays as you. It is empty for an app."),
  playerId: z.string().describe("The player's public id."),
};

/** @returns Those fields. An app may pass a reply on to a browser, so its key is never sent back. */
export function credentialsOf({ token, playerId, hasKey }: Caller): {
  token: string;
  playerId: string;
} {
  return { token: hasKey ? "" : token, playerId };
}

export const credentialsSchema = z.object(credentialFields).meta({ id: "Credentials" });

export const usernameSchema = z
  .string()
  .trim()
  .regex(USERNAME_PATTERN, "Give 2 to 20 characters, each a letter from A to Z, a digit, - or _");

export const challengesSchema = z
  .enum(CHALLENGERS)
  .describe("Who may reserve a seat for the player. A rematch is always allowed.");

/** Names a player, as people write one. */
export const playerNameSchema = z
  .string()
  .trim()
  .regex(/^@?[\w-]{2,22}$/, "Give a username or a playerId")
  .overwrite((name) => name.replace(/^@/, ""));

export const playerParams = z.object({
  id: z
    .string()
    .overwrite((name) => name.trim().replace(/^@/, ""))
    .describe("A `playerId` or a username."),
});

const tokenLabel = label.optional().describe("Says which device or program has the token.");

export const newTokenBody = z
  .strictObject({ label: tokenLabel })
  .meta({ examples: [{ label: "Laptop" }] });

export const signInBody = z
  .strictObject({ code: z.string().trim().toLowerCase().max(MAX_CODE_LENGTH), label: tokenLabel })
  .meta({ examples: [{ code: "0123456789abcdef0123456789abcdef" }] });

export const issuedTokenSchema = z
  .object({
    ...credentialFields,
    id: z.string().describe("The token's id, by which it is revoked."),
  })
  .meta({ id: "IssuedToken" });

export const heldTokenSchema = z
  .object({ ...credentialFields, username: z.string().nullable() })
  .meta({ id: "HeldToken" });

export const tokenSchema = z
  .object({
    id: z.string(),
    label: z.string().nullable(),
    createdAt: timeSchema.nullable().describe("Null for a token from before this was kept."),
    current: z.boolean().describe("It is the token of this request."),
  })
  .meta({ id: "Token" });

export const signInCodeSchema = z
  .object({ code: z.string().describe("A secret, good once."), expiresAt: timeSchema })
  .meta({ id: "SignInCode" });

export const meSchema = z
  .object({
    playerId: z.string(),
    username: z.string().nullable(),
    challenges: challengesSchema,
    ratings: byKind(ratingSchema),
  })
  .meta({ id: "Me" });

export type MeJson = z.output<typeof meSchema>;

/** @returns The account as the API shows it. */
export function meJson({ id, username, challenges }: Account, ratings: MeJson["ratings"]): MeJson {
  return { playerId: id, username, challenges, ratings };
}
