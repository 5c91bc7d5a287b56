// The parts of an OpenAPI document that the scripts read or change.

import type { ReplyHeaders } from "../../src/server/platform/http/operation.ts";

/** A JSON Schema, with the keywords that are rewritten. */
export interface Schema {
  readonly type?: string | readonly string[];
  readonly anyOf?: readonly Schema[];
  readonly items?: Schema | false;
  readonly prefixItems?: readonly Schema[];
  readonly readOnly?: boolean;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly additionalProperties?: Schema | boolean;
  /** What each place of an array holds, where they differ. Generators ignore it. */
  readonly "x-prefixItems"?: readonly Schema[];
}

/** One method of one path. */
export interface DocumentedOperation {
  readonly parameters?: readonly { readonly name: string; schema: Schema }[];
  responses: Record<string, { headers?: object }>;
  "x-reply-headers"?: ReplyHeaders;
}

/** The whole document. */
export interface OpenApiDocument {
  readonly paths: Record<string, Record<string, DocumentedOperation>>;
  readonly components: { readonly schemas: Record<string, Schema> };
}

/** @returns Every operation of every path. */
export function operationsOf({ paths }: OpenApiDocument): DocumentedOperation[] {
  return Object.values(paths).flatMap((methods) => Object.values(methods));
}
