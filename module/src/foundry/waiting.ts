import type { Observable } from "../client/observable";

export const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Resolves as soon as `holds`, which is tested now and at each change of `source`. */
export function until(source: Observable, holds: () => unknown): Promise<void> {
  return new Promise((resolve) => {
    if (holds()) return resolve();
    const stop = source.subscribe(() => {
      if (!holds()) return;
      stop();
      resolve();
    });
  });
}
