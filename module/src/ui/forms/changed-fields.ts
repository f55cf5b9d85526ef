/** What an edit changed. Sending no more leaves alone what others changed meanwhile. */
export function changedFields<Fields extends object>(before: Fields, after: Fields) {
  const changed = Object.entries(after).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name as keyof Fields]),
  );
  return Object.fromEntries(changed) as Partial<Fields>;
}
