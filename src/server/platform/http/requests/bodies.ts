import type { FastifyInstance } from "fastify";
import { errorCodes } from "fastify";
import qs from "qs";
import { quote } from "../../../../engine/refusal.ts";
import { ApiError, fieldError } from "../../api-error.ts";
import type { TimeSlicer } from "../../time-slicer.ts";

export const MAX_BODY_BYTES = 64 * 1024;

/** A larger body can take milliseconds to check. */
const SMALL_BODY_BYTES = 512;
/** Checking a value that is wrong costs far more than parsing it. The largest request has half. */
const MAX_JSON_VALUES = 1000;

/** Both `rules[size]=6` and `rules.size=6` nest. A `moves` list is the longest that a form has. */
const FORM_OPTIONS: qs.IParseOptions = {
  allowDots: true,
  arrayLimit: 300,
  parameterLimit: 400,
  throwOnLimitExceeded: true,
  allowSparse: true,
  decoder: (text: string): string => decodeURIComponent(text.replaceAll("+", " ")),
};

const utf8 = new TextDecoder("utf-8", { fatal: true });
const forms = new WeakSet<object>();

/** @returns Whether a parsed body came as a form, in which every value is text. */
export function isForm(body: unknown): boolean {
  return typeof body === "object" && body !== null && forms.has(body);
}

/**
 * Makes routes take JSON and forms, and an empty body of any type.
 * @param slicer - Paces the checking of large bodies.
 */
export function acceptBodies(app: FastifyInstance, slicer: TimeSlicer): void {
  const accept = (type: string, parse: (text: string) => unknown): void => {
    app.addContentTypeParser<Buffer>(type, { parseAs: "buffer" }, (_request, bytes, done) => {
      const read = (): void => {
        const body = readBody(bytes, parse);
        if (body instanceof Error) done(body);
        else done(null, body);
      };
      if (bytes.length <= SMALL_BODY_BYTES) read();
      else void slicer.run(read);
    });
  };
  app.removeAllContentTypeParsers();
  accept("application/json", parseJson);
  // `curl -d '{"move":"d3"}'` calls its JSON a form. No form starts with a brace.
  accept("application/x-www-form-urlencoded", (text) =>
    text.startsWith("{") ? parseJson(text) : parseForm(text),
  );
  accept("*", () => {
    throw new errorCodes.FST_ERR_CTP_INVALID_MEDIA_TYPE();
  });
}

/** @returns The parsed body, or else the error to send. */
function readBody(bytes: Buffer, parse: (text: string) => unknown): unknown {
  try {
    const text = utf8.decode(bytes).trim();
    return text === "" ? undefined : parse(text);
  } catch (error) {
    return error instanceof ApiError || error instanceof errorCodes.FST_ERR_CTP_INVALID_MEDIA_TYPE
      ? error
      : fieldError("body", adviceOn(error));
  }
}

function parseJson(text: string): unknown {
  const body: unknown = JSON.parse(text);
  // Each value but the first takes two characters at least.
  if (text.length > 2 * MAX_JSON_VALUES && typeof body === "object") checkValueCount(body ?? {});
  return body;
}

function checkValueCount(body: object): void {
  let count = 0;
  for (const [field, first] of Object.entries(body)) {
    let unseen: unknown[] = [first];
    for (; unseen.length > 0; count++) {
      if (count + unseen.length > MAX_JSON_VALUES) {
        const advice = `At ${quote(field)} it has over ${MAX_JSON_VALUES} values, which no request needs.`;
        throw fieldError("body", advice);
      }
      const value = unseen.pop();
      if (typeof value === "object" && value !== null) unseen = unseen.concat(Object.values(value));
    }
  }
}

function parseForm(text: string): object {
  const form = qs.parse(text, FORM_OPTIONS);
  forms.add(form);
  return form;
}

function adviceOn(error: unknown): string {
  if (error instanceof SyntaxError)
    return `It is not valid JSON (${error.message}). Check its quotes and commas.`;
  if (error instanceof RangeError) return "The form has too many fields. Send it as JSON.";
  return "It is not valid UTF-8. In a form, write % as %25 (curl --data-urlencode).";
}
