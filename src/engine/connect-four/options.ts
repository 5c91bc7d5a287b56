import type { z } from "zod";

/** A class that players pick by `type`, with the schema of the settings that it is built from. */
export interface Option<Product> {
  readonly settings: z.ZodObject<{ type: z.ZodLiteral<string> }>;
  new (settings: never): Product;
}

type SchemaOf<Options extends readonly Option<unknown>[]> = Options[number]["settings"];

/**
 * @param options - Interchangeable classes, such as the win conditions.
 * @returns The schema of each one's settings, ready to be made a union.
 */
export function schemasOf<Options extends readonly [Option<unknown>, ...Option<unknown>[]]>(
  options: Options,
): [SchemaOf<Options>, ...SchemaOf<Options>[]] {
  const [first, ...rest] = options;
  return [first.settings, ...rest.map((option) => option.settings)];
}

/**
 * @param options - Interchangeable classes.
 * @param settings - Accepted by the schema of one of them.
 * @returns An instance of that one.
 * @throws TypeError if none has that `type`.
 */
export function build<Product>(
  options: readonly Option<Product>[],
  settings: { readonly type: string },
): Product {
  const Chosen = options.find((option) => option.settings.shape.type.value === settings.type);
  if (!Chosen) throw new TypeError(`No option has the type ${settings.type}.`);
  return new Chosen(settings as never);
}
