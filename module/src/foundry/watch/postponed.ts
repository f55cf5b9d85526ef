import type { Report } from "../reports";
import { session } from "../session";

/** Reports that wait to see what happens next, but not for ever, and not past a reload. */
export class Postponed {
  #reports: Report[] = [];
  #timer?: number;

  constructor(private readonly longestMs: number) {
    addEventListener("pagehide", () => this.file());
  }

  get waiting(): boolean {
    return this.#reports.length > 0;
  }

  add(report: Report): void {
    this.#reports.push(report);
    this.#timer ??= window.setTimeout(() => this.file(), this.longestMs);
  }

  file(): void {
    for (const report of this.drop()) session.outbox.file(report);
  }

  drop(): Report[] {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    return this.#reports.splice(0);
  }
}
