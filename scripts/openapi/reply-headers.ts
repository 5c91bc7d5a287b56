// Declares the headers of each reply.

import type { ReplyHeaders } from "../../src/server/platform/http/operation.ts";
import type { DocumentedOperation } from "./document.ts";

const NOT_MODIFIED = 304;
const FIRST_ERROR_STATUS = 400;
const TEXT = { type: "string" };

const HEADERS = {
  "Content-Disposition": { description: "With a file: the name to save it under.", schema: TEXT },
  ETag: { description: "Send it as `If-None-Match` to get 304 if nothing changed.", schema: TEXT },
  Location: {
    description: "Where to read what was created. Resolve it against the request's URL.",
    schema: { type: "string", format: "uri-reference" },
  },
  "Retry-After": {
    description: "The seconds to wait before trying again.",
    schema: { type: "integer", minimum: 0 },
  },
  "WWW-Authenticate": { description: "The scheme to use, which is `Bearer`.", schema: TEXT },
};

type SentHeaders = Partial<Record<keyof typeof HEADERS, ReplyHeaders[keyof ReplyHeaders]>>;

/** What `sendProblem` adds to an error, by its status. */
const ERROR_HEADERS: Readonly<Record<string, SentHeaders>> = {
  401: { "WWW-Authenticate": "always" },
  429: { "Retry-After": "always" },
  503: { "Retry-After": "always" },
};

/** Gives each reply of an operation its `headers`, from its status and from what its route declares. */
export function declareReplyHeaders(operation: DocumentedOperation): void {
  const { responses, "x-reply-headers": declared } = operation;
  delete operation["x-reply-headers"];
  const onSuccess: SentHeaders = {
    ...(NOT_MODIFIED in responses && { ETag: "always" }),
    ...declared,
  };
  for (const [status, reply] of Object.entries(responses)) {
    const sent = Number(status) < FIRST_ERROR_STATUS ? onSuccess : (ERROR_HEADERS[status] ?? {});
    const headers = headerObjects(sent);
    if (headers.length > 0) reply.headers = Object.fromEntries(headers);
  }
}

function headerObjects(sent: Readonly<Record<string, string | undefined>>): [string, object][] {
  return Object.entries(HEADERS)
    .filter(([name]) => name in sent)
    .map(([name, header]) => [name, { ...header, required: sent[name] === "always" }]);
}
