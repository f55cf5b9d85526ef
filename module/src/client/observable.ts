/** State that tells its listeners when it has changed. */
export class Observable<Detail = void> {
  readonly #listeners = new Set<(detail: Detail) => void>();

  /** Returns the function that ends the subscription. */
  subscribe(listener: (detail: Detail) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  notify(detail: Detail): void {
    for (const listener of this.#listeners) listener(detail);
  }
}
