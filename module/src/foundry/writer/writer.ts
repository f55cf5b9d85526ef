import type { Client } from "../../client/client";
import type { Answer, CommandName, Fields } from "../../client/commands";
import { type Connection, Disconnected } from "../../client/connection";
import { Observable } from "../../client/observable";
import { notices, refusalText } from "../../ui/notices";
import { t } from "../../ui/text/language";
import { hear, tell } from "../channel";
import { hooks, userIds } from "../documents";
import type { Filed, Outbox } from "../reports";
import { rollCall } from "../roll-call";
import { Actors } from "./actors";
import { catchUp } from "./catch-up";
import { attachment, WorldClock } from "./clock";
import { land } from "./land";
import { Lease } from "./lease";
import { relayForPlayers } from "./relay";
import { Confirmations } from "./strikes";

/** A burst of hooks makes one pass. */
const SETTLE_MS = 25;
const RETRY_MS = 3000;
const WATCHED = [
  "Actor",
  "Item",
  "ActiveEffect",
  "Token",
  "Scene",
  "User",
  "Region",
  "RegionBehavior",
];

/** One unbroken spell of holding the lease. */
interface Term {
  /** The players that the server was last told of. */
  attached?: string;
  /** What happened with no writer has been made up for. */
  madeUp?: boolean;
  /** The other browsers have been told that they can go on. */
  announced?: boolean;
  readonly askers: { tokens: string[]; answer(): void }[];
}

/** The one browser that writes to Foundry, for as long as the server lets it hold the lease. */
export class Writer extends Observable {
  readonly actors = new Actors(this);
  readonly clock = new WorldClock(this);
  readonly confirmations = new Confirmations(this);
  /** The lease has come to this browser. */
  readonly began = new Observable();
  readonly #lease: Lease;
  #term?: Term;
  #timer?: number;
  #retry?: number;
  #working = false;
  #again = false;
  readonly #complaints = new Set<string>();

  constructor(
    readonly connection: Connection,
    readonly client: Client,
    readonly outbox: Outbox,
  ) {
    super();
    this.#lease = new Lease(connection);
    this.#lease.subscribe(() => this.#followLease());
    for (const source of [client, outbox]) source.subscribe(() => this.wake());
    const changes = WATCHED.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]);
    for (const name of [...changes, "canvasReady", "userConnected", "renderSceneNavigation"]) {
      hooks.on(name, () => this.wake());
    }
    hear("who", (_, sender) => this.ready && tell("here", {}, [sender.id as string]));
    hear("catch-up", async ({ ticket, tokens }, sender) => {
      await this.caughtUp(tokens);
      tell("caught-up", { ticket }, [sender.id as string]);
    });
    relayForPlayers(this);
  }

  get holds(): boolean {
    return this.#lease.held;
  }

  get refusal(): string | undefined {
    return this.#lease.refusal;
  }

  /** The world is attached, and the first pass is done. */
  get ready(): boolean {
    return !!this.#term?.announced;
  }

  /** There is work in hand, or about to be. */
  get busy(): boolean {
    return this.#working || (this.#timer ?? this.#retry) !== undefined;
  }

  /**
   * Resolves once the server knows all that Foundry has done so far, and has met these actors. If
   * the lease goes first it never does, and whoever asked asks the next writer.
   */
  caughtUp(tokens: string[] = []): Promise<void> {
    const known = tokens.every((id) => this.client.token(id));
    if (this.ready && this.client.current && !this.busy && known) return Promise.resolve();
    return new Promise((answer) => {
      this.#term?.askers.push({ tokens, answer });
      this.wake();
    });
  }

  /** Nothing that the writer sends is kept for later: by then it would be another's to say. */
  async send<Name extends CommandName>(name: Name, fields: Fields<Name>, id?: string) {
    this.check();
    const answer: Answer<Name> = await this.connection.sendNow(name, fields, id);
    if (!answer.ok && answer.error.code === "store") throw new Disconnected();
    this.check();
    return answer;
  }

  /** Ends the pass if this is no longer the writer. */
  check(): void {
    if (!this.holds || !this.client.current) throw new Disconnected();
  }

  /** Tells the GM once, however many passes meet the same fault. */
  complain(about: string, fault: unknown): void {
    if (fault instanceof Disconnected) throw fault;
    const text = t("foundry.fault", { about, fault: (fault as Error).message ?? String(fault) });
    if (this.#complaints.has(text)) return;
    this.#complaints.add(text);
    console.error(fault);
    notices.notify(text);
  }

  wake(): void {
    if (this.#working) this.#again = true;
    else if (this.holds) this.#timer ??= window.setTimeout(() => this.#work(), SETTLE_MS);
  }

  #followLease(): void {
    if (this.holds && !this.#term) {
      this.#term = { askers: [] };
      this.wake();
      this.began.notify();
    } else if (!this.holds) {
      if (this.ready) tell("gone", {});
      this.#term = undefined;
    }
    this.notify();
  }

  async #work(): Promise<void> {
    clearTimeout(this.#retry);
    [this.#working, this.#again, this.#timer, this.#retry] = [true, false, undefined, undefined];
    const done = !this.#term || !this.client.current || (await this.#attempt(this.#term));
    this.#working = false;
    if (this.#again) this.wake();
    else if (!done) this.#retry = window.setTimeout(() => this.#retryNow(), RETRY_MS);
    this.notify();
  }

  #retryNow(): void {
    this.#retry = undefined;
    this.wake();
  }

  /** False if the pass is to be made again. */
  async #attempt(term: Term): Promise<boolean> {
    const askers = [...term.askers];
    let done = true;
    try {
      await this.#pass(
        term,
        askers.flatMap(({ tokens }) => tokens),
      );
    } catch (fault) {
      if (fault instanceof Disconnected) return false;
      this.complain(game.world.title, fault);
      done = false;
    }
    // A fault that may last must not stop play, so long as the world is attached.
    if (term !== this.#term || !term.attached) return false;
    if (!term.announced) tell("here", {});
    term.announced = true;
    for (const { answer } of term.askers.splice(0, askers.length)) answer();
    return done;
  }

  async #pass(term: Term, wanted: string[]): Promise<void> {
    const fresh = !term.madeUp;
    await this.#attach(term);
    if (fresh) {
      this.actors.forget();
      this.clock.begin();
      tell("handover", {});
      await rollCall();
    }
    await this.clock.follow();
    for (let next = this.#next(); next; next = this.#next()) {
      // A save is made with the sheet as it is after all that came before.
      await this.actors.exchange();
      const refusal = await land(this, next).catch((fault) =>
        this.complain(next.report.kind, fault),
      );
      if (!this.confirmations.awaits(next)) this.outbox.landed(next, refusal ?? undefined);
      await this.clock.follow();
    }
    await this.actors.exchange(wanted);
    await catchUp(this, fresh);
    term.madeUp = true;
    // A report may be of an icon clicked off, which must not come back meanwhile.
    if (!this.#next()) await this.actors.show();
  }

  #next(): Filed | undefined {
    return this.outbox.all.find((filed) => !this.confirmations.awaits(filed));
  }

  async #attach(term: Term): Promise<void> {
    const players = JSON.stringify(userIds(false));
    if (term.attached === players) return;
    const answer = await this.send("host.attach", attachment());
    if (!answer.ok) throw new Error(refusalText(answer));
    term.attached = players;
  }
}
