import { Catalog } from "./catalog";
import type { Answer, CommandName, Fields, Success } from "./commands";
import type { Connection, Status } from "./connection";
import { History } from "./history";
import { Observable } from "./observable";
import type { GameEvent, TokenView, Update } from "./protocol";
import { TableCache } from "./table-cache";

/** What a client needs of its way to the server, which a host may supply itself. */
export type Link = Pick<Connection, "status" | "waiting" | "updates" | "send" | "subscribe"> &
  Partial<Pick<Connection, "progress" | "progressed">>;

const RETRY_MS = 3000;

/** One viewer's live copy of a table, and their way to send it commands. */
export class Client extends Observable {
  /** Undefined until the first snapshot. */
  table?: TableCache;
  catalog = new Catalog([]);
  history = new History();
  /** Why the table could not be read, while the client keeps trying. */
  fault?: string;
  /** Events as they happen, without those read back from the log. */
  readonly happenings = new Observable<GameEvent[]>();
  readonly #link: Link;
  /** The updates that arrive during a load. Its identity tells a load that it is the latest. */
  #held?: Update[];
  /** The last update whose events were announced. A snapshot may be ahead of it. */
  #announced = 0;
  #catalogLoads = 0;

  constructor(link: Link) {
    super();
    this.#link = link;
    link.updates.subscribe((update) => this.#receive(update));
    link.progressed?.subscribe(() => this.notify());
    link.subscribe(() => {
      if (link.status === "online") void this.#load();
      this.notify();
    });
  }

  get status(): Status {
    return this.#link.status;
  }

  get progress(): number | undefined {
    return this.#link.progress;
  }

  get waiting(): number {
    return this.#link.waiting;
  }

  /** The table is as the server has it, and not a copy from before a lost connection. */
  get current(): boolean {
    return this.status === "online" && this.table !== undefined && !this.#held;
  }

  get isGm(): boolean {
    return this.table?.viewer.role === "gm";
  }

  get time(): number {
    return this.table?.time ?? 0;
  }

  get tokens(): TokenView[] {
    return [...(this.table?.tokens.values() ?? [])];
  }

  token(id: string | undefined): TokenView | undefined {
    return id === undefined ? undefined : this.table?.tokens.get(id);
  }

  send<Name extends CommandName>(name: Name, fields: Fields<Name>): Promise<Answer<Name>> {
    return this.#link.send(name, fields);
  }

  async loadOlder(): Promise<Answer<"history.list">> {
    const before = this.history.entries[0]?.seq;
    const page = await this.send("history.list", { before });
    // A reconnect may have begun the log afresh meanwhile.
    if (page.ok && before === this.history.entries[0]?.seq) this.history.addOlder(page);
    this.notify();
    return page;
  }

  #receive(update: Update): void {
    if (this.#held) return void this.#held.push(update);
    if (update.seq <= this.#announced) return;
    if (this.table?.apply(update)) {
      this.#announced = update.seq;
      this.history.add([{ seq: update.seq, time: update.time, events: update.events }]);
      if (update.catalog) void this.#loadCatalog();
      this.happenings.notify(update.events);
      this.notify();
    } else {
      void this.#load();
    }
  }

  async #load(): Promise<void> {
    const held: Update[] = [];
    this.#held = held;
    try {
      const [snapshot, catalog] = await Promise.all([
        this.#readPages("table.snapshot"),
        this.#readPages("catalog.list"),
      ]);
      const table = new TableCache(snapshot);
      // A server that is behind us was restored from a backup, so our log no longer holds.
      const history = table.seq < (this.table?.seq ?? 0) ? new History() : this.history;
      const missed = await this.#read("history.list", { after: history.latest });
      if (this.#held !== held) return;
      history.addNewer(missed);
      this.table = table;
      this.#announced = Math.min(this.#announced, table.seq);
      this.history = history;
      this.catalog = new Catalog(catalog);
      this.fault = this.#held = undefined;
      for (const update of held) this.#receive(update);
    } catch (error) {
      this.fault = (error as Error).message;
      setTimeout(() => this.#held === held && this.#load(), RETRY_MS);
    }
    this.notify();
  }

  async #loadCatalog(): Promise<void> {
    const load = ++this.#catalogLoads;
    try {
      const pages = await this.#readPages("catalog.list");
      if (load === this.#catalogLoads) this.catalog = new Catalog(pages);
      this.notify();
    } catch {
      await this.#load();
    }
  }

  async #read<Name extends CommandName>(name: Name, fields: Fields<Name>): Promise<Success<Name>> {
    const answer = await this.send(name, fields);
    if (!answer.ok) throw new Error(answer.error.message);
    return answer as Success<Name>;
  }

  async #readPages<Name extends "table.snapshot" | "catalog.list">(name: Name) {
    const read = (after?: string) => this.#read(name, { after } as Fields<Name>);
    let page = await read();
    const pages: [Success<Name>, ...Success<Name>[]] = [page];
    while (page.next !== undefined) {
      page = await read(page.next);
      pages.push(page);
    }
    return pages;
  }
}
