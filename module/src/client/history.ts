import type { HistoryListReply, LogEntry } from "./protocol";

/** How many events an open page keeps, besides those that the reader asked for. */
const ROOM = 500;

const size = (entries: LogEntry[]) => entries.reduce((all, one) => all + one.events.length, 0);

/** The part of the log that has been read so far: an unbroken run that ends at the present. */
export class History {
  /** Oldest first. */
  entries: LogEntry[] = [];
  /** The server holds earlier entries. */
  hasOlder = false;
  readonly undone = new Set<number>();
  #room = ROOM;

  get latest(): number | undefined {
    return this.entries.at(-1)?.seq;
  }

  /** The entry of the last command that still holds. A sync's says only what conditions changed. */
  get lastCommand(): LogEntry | undefined {
    return this.entries.findLast(
      ({ seq, events }) =>
        !this.undone.has(seq) &&
        events.some(({ kind }) => kind !== "undo" && kind !== "conditions"),
    );
  }

  add(entries: LogEntry[]): void {
    const added = entries.filter((entry) => entry.events.length > 0);
    if (added.length === 0) return;
    const bySeq = new Map([...added, ...this.entries].map((entry) => [entry.seq, entry]));
    this.entries = [...bySeq.values()].sort((a, b) => a.seq - b.seq);
    for (const event of added.flatMap((entry) => entry.events)) {
      if (event.kind === "undo") for (const seq of event.seqs) this.undone.add(seq);
    }
    let excess = size(this.entries) - this.#room;
    while (excess > 0 && this.entries.length > 1) {
      excess -= size(this.entries.splice(0, 1));
      this.hasOlder = true;
    }
  }

  addOlder(page: HistoryListReply): void {
    this.hasOlder = page.more;
    this.#room += size(page.entries);
    this.add(page.entries);
  }

  /** Takes what was missed. If that is more than a page, starts afresh rather than keep a gap. */
  addNewer(page: HistoryListReply): void {
    if (page.more) {
      this.entries = [];
      this.hasOlder = true;
    }
    this.add(page.entries);
  }
}
