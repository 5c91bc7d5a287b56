/** Keeps a value with this entry of the browser's history, for when Back or a reload returns to it. */
export function remember(key: string, value: unknown): void {
  if (history.state?.[key] !== value) history.replaceState({ ...history.state, [key]: value }, "");
}

/** @returns What `remember` kept with this entry of the history. */
export function recall<Value>(key: string): Value | undefined {
  return history.state?.[key];
}
