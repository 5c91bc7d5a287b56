import type { VNode } from "preact";
import { withFields } from "../ui/forms/fields.tsx";

/** The API's search filters, which have the same names in the address. */
const FIELDS = {
  name: { label: "Player", example: "" },
  event: { label: "Event or tag", example: "" },
  since: { label: "From", example: "2024" },
  until: { label: "To", example: "2024-05-17" },
  moves: { label: "Reached the position after", example: "f5d6c3, or 4453" },
};

/** The filters that are filled in. */
export type Search = Partial<Record<keyof typeof FIELDS, string>>;

/** @returns The filters that an address or a form has. */
export function searchIn(source: URLSearchParams | FormData): Search {
  const values = Object.keys(FIELDS).map((name) => [name, String(source.get(name) ?? "").trim()]);
  return Object.fromEntries(values.filter(([, value]) => value));
}

interface SearchFormProps {
  readonly search: Search;
  /** Gives the address of the list with those filters. */
  readonly linkFor: (search: Search) => string;
}

/** The search filters, folded away until they are used. */
export function SearchForm({ search, linkFor }: SearchFormProps): VNode {
  const isUsed = Object.keys(search).length > 0;
  return (
    <details class="search" open={isUsed}>
      <summary>Search</summary>
      <form
        aria-label="Search"
        onSubmit={withFields((form) => location.assign(linkFor(searchIn(form))))}
      >
        {Object.entries(FIELDS).map(([name, { label, example }]) => (
          <label key={name} class={name === "moves" ? "field wide" : "field"}>
            {label}
            <input
              name={name}
              defaultValue={search[name as keyof Search]}
              placeholder={example}
              autocomplete="off"
              autocapitalize="none"
              spellcheck={false}
            />
          </label>
        ))}
        <button type="submit" class="button primary">
          Find games
        </button>
        {isUsed && (
          <a class="button" href={linkFor({})}>
            Clear
          </a>
        )}
      </form>
    </details>
  );
}
