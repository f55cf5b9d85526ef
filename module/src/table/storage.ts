type Store = "sessionStorage" | "localStorage";

// Storage throws where the user has blocked it. The page then works until it is reloaded.
export function recall<Value>(store: Store, name: string): Value | undefined {
  try {
    return JSON.parse(window[store].getItem(name) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function keep(store: Store, name: string, value: unknown): void {
  try {
    window[store].setItem(name, JSON.stringify(value));
  } catch {}
}
