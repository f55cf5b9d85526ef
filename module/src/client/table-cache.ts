import type { Success } from "./commands";
import type { TableView, TokenView, Update, Viewer } from "./protocol";

/** The table as this viewer may see it: a snapshot, kept current by updates. */
export class TableCache {
  readonly id: string;
  readonly viewer: Viewer;
  readonly tokens: Map<string, TokenView>;
  view: TableView;
  seq: number;
  time: number;

  /** Counts from the first page, so that updates made while paging are applied over the rest. */
  constructor(pages: [Success<"table.snapshot">, ...Success<"table.snapshot">[]]) {
    const [first] = pages;
    this.id = first.table_id;
    this.viewer = first.viewer;
    this.view = first.table;
    this.seq = first.seq;
    this.time = first.time;
    this.tokens = new Map(pages.flatMap((page) => page.tokens).map((token) => [token.id, token]));
  }

  /** Returns false, and changes nothing, if an update before this one was missed. */
  apply(update: Update): boolean {
    if (update.seq <= this.seq) return true;
    if (update.seq > this.seq + 1) return false;
    this.seq = update.seq;
    this.time = update.time;
    this.view = update.table ?? this.view;
    for (const token of update.tokens) this.tokens.set(token.id, token);
    for (const id of update.removed ?? []) this.tokens.delete(id);
    return true;
  }
}
