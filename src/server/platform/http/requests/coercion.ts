// In a form or a query every value is text. This makes it into what the route's schema asks for,
// so that one schema serves JSON too. What does not spell such a value is left for zod to refuse.
import { z } from "zod";

/** The parts of JSON Schema that zod writes for the API's requests. */
interface Shape {
  readonly $ref?: string;
  readonly $defs?: Readonly<Record<string, Shape>>;
  readonly type?: string;
  readonly const?: unknown;
  readonly enum?: readonly unknown[];
  readonly anyOf?: readonly Shape[];
  readonly oneOf?: readonly Shape[];
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly items?: Shape;
  readonly prefixItems?: readonly Shape[];
}

const NUMERAL = /^-?\d+(\.\d+)?$/;
const BOOLEANS: ReadonlyMap<string, boolean> = new Map([
  ["true", true],
  ["false", false],
]);

/** @returns A function that converts the text in a parsed form or query. It changes that in place. */
export function coercionFor(schema: z.ZodType): (input: unknown) => unknown {
  const root = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }) as Shape;
  const resolve = (shape: Shape): Shape =>
    shape.$ref === undefined ? shape : (root.$defs?.[shape.$ref.replace("#/$defs/", "")] ?? {});

  const coerce = (value: unknown, reference: Shape | undefined): unknown => {
    const shape = resolve(reference ?? {});
    const choices = (shape.oneOf ?? shape.anyOf)?.map(resolve);
    if (choices) {
      const suited = choices.find((choice) => suits(value, choice));
      if (suited || typeof value !== "string") return coerce(value, suited);
      const isNull =
        value.trim().toLowerCase() === "null" && choices.some(({ type }) => type === "null");
      return isNull ? null : coerce(value, choices[0]);
    }
    if (shape.type === "array")
      return coerceList(typeof value === "string" && !shape.prefixItems ? [value] : value, shape);
    if (typeof value === "string") return coerceText(value, shape);
    if (!shape.properties) return value;
    // A form cannot spell an empty object, as in `players[1][control]=bot` with no `players[0]`.
    if (!isObject(value)) return value ?? {};
    for (const key of Object.keys(value)) {
      if (Object.hasOwn(shape.properties, key))
        value[key] = coerce(value[key], shape.properties[key]);
    }
    return value;
  };
  const coerceList = (list: unknown, { items, prefixItems = [] }: Shape): unknown => {
    if (!Array.isArray(list)) return list;
    const length = Math.max(list.length, prefixItems.length);
    return Array.from({ length }, (_, index) => coerce(list[index], prefixItems[index] ?? items));
  };
  return (input) => coerce(input, root);
}

/** Whether a value is meant for this member of a union: by its sort, and by any constant field such as `kind`. */
function suits(value: unknown, shape: Shape): boolean {
  const { type, properties = {} } = shape;
  const hasConstant = (text: unknown, field: Shape): boolean =>
    field.const === undefined || coerceText(String(text), field) === field.const;
  if (Array.isArray(value)) return type === "array";
  if (!isObject(value)) return type === "string" && hasConstant(value, shape);
  return (
    type === "object" &&
    Object.entries(properties).every(([key, field]) => hasConstant(value[key], field))
  );
}

function coerceText(value: string, shape: Shape): unknown {
  const text = value.trim().toLowerCase();
  if (shape.type === "number" || shape.type === "integer")
    return NUMERAL.test(text) ? Number(text) : value;
  if (shape.type === "boolean") return BOOLEANS.get(text) ?? value;
  return (shape.enum ?? [shape.const]).includes(text) ? text : value;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
