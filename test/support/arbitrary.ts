import fc from "fast-check";

const LONGEST_TEXT = 8;
const LONGEST_LIST = 4;

/** Generates values that a JSON Schema allows. `root` is the document that `$ref`s point into. */
export function arbitraryFor(schema, root = schema): fc.Arbitrary<unknown> {
  const inner = (part) => arbitraryFor(part, root);
  if (schema.$ref)
    return inner(
      schema.$ref
        .split("/")
        .slice(1)
        .reduce((part, key) => part[key], root),
    );
  if ("const" in schema) return fc.constant(schema.const);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  const choices = schema.oneOf ?? schema.anyOf ?? schema.allOf;
  if (choices) return fc.oneof(...choices.map(inner));

  const range = { min: schema.minimum ?? -100, max: schema.maximum ?? 100 };
  switch (schema.type) {
    case "object": {
      const fields = Object.entries(schema.properties ?? {}).map(([name, field]) => [
        name,
        inner(field),
      ]);
      return fc.record(Object.fromEntries(fields), {
        requiredKeys: schema.required ?? [],
        noNullPrototype: true,
      });
    }
    case "array":
      if (schema.prefixItems) return fc.tuple(...schema.prefixItems.map(inner));
      return fc.array(inner(schema.items), {
        minLength: schema.minItems,
        maxLength: Math.min(schema.maxItems ?? LONGEST_LIST, LONGEST_LIST),
      });
    case "string":
      if (schema.pattern) return fc.stringMatching(new RegExp(schema.pattern), { size: "-1" });
      return fc.string({ unit: "grapheme", minLength: schema.minLength, maxLength: LONGEST_TEXT });
    case "integer":
      return fc.integer({
        min: Math.max(schema.minimum ?? -Infinity, -(2 ** 31)),
        max: Math.min(schema.maximum ?? Infinity, 2 ** 31),
      });
    case "number":
      return fc
        .integer({ min: 0, max: 100 })
        .map((percent) => range.min + ((range.max - range.min) * percent) / 100);
    case "boolean":
      return fc.boolean();
    case "null":
      return fc.constant(null);
    case undefined:
      return fc.jsonValue({ maxDepth: 2 });
    default:
      throw new Error(`No generator for ${JSON.stringify(schema)}`);
  }
}
