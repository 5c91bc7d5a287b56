import accepts from "@fastify/accepts";
import Fastify from "fastify";
import { expect, it } from "vitest";
import { preferredType } from "../../../../src/server/platform/http/requests/negotiation.ts";

const TYPES = ["text/plain", "application/json", "image/svg+xml", "text/event-stream"];

it.each([
  [undefined, "text/plain"],
  ["*/*", "text/plain"],
  ["text/event-stream; charset=utf-8", "text/event-stream"],
  ["application/json; charset=utf-8", "application/json"],
  ["image/svg+xml;charset=UTF-8", "image/svg+xml"],
  ['Application/JSON ; Charset="utf8"', "application/json"],
  ["image/*;charset=iso-8859-1", "image/svg+xml"],
  ["application/json;charset=utf-8;q=0.5, image/svg+xml", "image/svg+xml"],
  ["application/json, text/event-stream;charset=utf-8", "application/json"],
  ["text/plain;charset=utf-8;q=0, */*", "application/json"],
  ["text/html", undefined],
])("reads Accept: %s as %s", async (accept, type) => {
  const app = Fastify().register(accepts);
  app.get("/", (request) => ({ type: preferredType(request, TYPES) }));
  const response = await app.inject({ url: "/", headers: accept ? { accept } : {} });
  expect([response.statusCode, response.json().type]).toEqual([200, type]);
});
