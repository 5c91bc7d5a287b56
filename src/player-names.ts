// Players' names in text. Only a username stands after a bare `@`, so no free text can pass for one.

/** Somebody in a seat or a tournament. */
export interface Named {
  readonly name: string;
  readonly username?: string | null | undefined;
}

/** @returns `@username`, or else the free-text name, in quotes if it has such a sign. */
export function displayName({ name, username }: Named): string {
  if (username) return `@${username}`;
  return name.normalize("NFKC").includes("@") ? JSON.stringify(name) : name;
}

/** @returns The same, with any other name that the holder of a username has chosen. */
export function signatureOf(player: Named): string {
  const { name, username } = player;
  return displayName(player) + (username && name !== username ? ` as ${JSON.stringify(name)}` : "");
}
