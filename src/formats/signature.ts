/** @returns A name for plain text. Only a username stands after a bare `@`: any other name with such a sign is in quotes. */
export function signatureOf({
  name,
  username,
}: {
  name: string;
  username?: string | null | undefined;
}): string {
  if (username)
    return name === username ? `@${username}` : `@${username} as ${JSON.stringify(name)}`;
  return name.normalize("NFKC").includes("@") ? JSON.stringify(name) : name;
}
