import type { HistoryListReply, LogEntry } from "./protocol";

/** The part of the log that has been read so far: an unbroken run that ends at the present. */
export class History {
  /** Oldest first. */
  entries: LogEntry[] = [];
  /** The server holds earlier entries. */
  hasOlder = false;
  readonly undone = new Set<number>();

  get latest(): number | undefined {
    return this.entries.at(-1)?.seq;
  }

  add(entries: LogEntry[]): void {
    const added = entries.filter((entry) => entry.events.length > 0);
    if (added.length === 0) return;
    const bySeq = new Map([...added, ...this.entries].map((entry) => [entry.seq, entry]));
    this.entries = [...bySeq.values()].sort((a, b) => a.seq - b.seq);
    for (const event of added.flatMap((entry) => entry.events)) {
      if (event.kind === "undo") for (const seq of event.seqs) this.undone.add(seq);
    }
  }

  addOlder(page: HistoryListReply): void {
    this.hasOlder = page.more;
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
