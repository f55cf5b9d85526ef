import type { Client } from "../../client/client";
import type { Answer, CommandName, Fields } from "../../client/commands";
import { type Connection, Disconnected } from "../../client/connection";
import { Observable } from "../../client/observable";
import { notices, refusalText } from "../../ui/notices";
import { t } from "../../ui/text/language";
import { adapter } from "../adapters";
import { hear, tell } from "../channel";
import { hooks, pause, userIds } from "../documents";
import type { Filed, Outbox } from "../reports";
import { Actors } from "./actors";
import { catchUp } from "./catch-up";
import { WorldClock } from "./clock";
import { land } from "./land";
import { relayForPlayers } from "./relay";
import { Confirmations } from "./strikes";

/** A burst of hooks makes one pass. */
const SETTLE_MS = 25;
/** Time for the other browsers to hand over what they kept while there was no writer. */
const HANDOVER_MS = 400;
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

/** The one browser that writes to Foundry, for as long as the server lets it hold the lease. */
export class Writer extends Observable {
  holds = false;
  /** Why the server won't have this world. */
  refusal?: string;
  readonly actors = new Actors(this);
  readonly clock = new WorldClock(this);
  readonly confirmations = new Confirmations(this);
  #attached?: string;
  #fresh = false;
  #timer?: number;
  #busy = false;
  #again = false;
  readonly #complaints = new Set<string>();

  constructor(
    readonly connection: Connection,
    readonly client: Client,
    readonly outbox: Outbox,
  ) {
    super();
    connection.subscribe(() => (connection.status === "online" ? this.#ask() : this.#hold(false)));
    connection.leased.subscribe(() => this.#hold(true));
    // Cut off from Foundry, we could write nothing and would only keep another GM from it.
    game.socket?.on("disconnect", () => this.#ask(true));
    game.socket?.on("connect", () => this.#ask());
    for (const source of [client, outbox]) source.subscribe(() => this.wake());
    const changes = WATCHED.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]);
    for (const name of [...changes, "canvasReady", "userConnected", "renderSceneNavigation"]) {
      hooks.on(name, () => this.wake());
    }
    hear("who", (_, sender) => this.#attached && tell("here", {}, [sender.id as string]));
    relayForPlayers(this);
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

  wake(after = SETTLE_MS): void {
    if (this.#busy) this.#again = true;
    else if (this.holds) this.#timer ??= window.setTimeout(() => this.#work(), after);
  }

  async #ask(release = false): Promise<void> {
    if (release) this.#hold(false);
    const fields = { world: game.world.id, release };
    const answer = await this.connection.sendNow("host.lease", fields).catch(() => undefined);
    this.refusal = answer?.ok === false ? refusalText(answer) : undefined;
    if (answer?.ok && answer.held) this.#hold(true);
    this.notify();
  }

  #hold(holds: boolean): void {
    if (holds === this.holds) return;
    if (this.#attached) tell("gone", {});
    [this.holds, this.#fresh, this.#attached] = [holds, holds, undefined];
    this.wake();
    this.notify();
  }

  async #work(): Promise<void> {
    [this.#busy, this.#again, this.#timer] = [true, false, undefined];
    let failed = false;
    try {
      if (this.client.current) await this.#pass();
    } catch (fault) {
      failed = true;
      if (!(fault instanceof Disconnected)) this.complain(game.world.title, fault);
    }
    this.#busy = false;
    if (this.#again) this.wake();
    else if (failed) setTimeout(() => this.wake(), RETRY_MS);
    this.notify();
  }

  /** There is work in hand, or about to be. */
  get busy(): boolean {
    return this.#busy || this.#timer !== undefined;
  }

  async #pass(): Promise<void> {
    const fresh = this.#fresh;
    await this.#attach();
    if (fresh) {
      this.actors.forget();
      this.clock.begin();
      tell("here", {});
      await pause(HANDOVER_MS);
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
    await this.actors.exchange();
    await catchUp(this, fresh);
    this.#fresh = false;
    // A report may be of an icon clicked off, which must not come back meanwhile.
    if (!this.#next()) await this.actors.show();
  }

  #next(): Filed | undefined {
    return this.outbox.all.find((filed) => !this.confirmations.awaits(filed));
  }

  async #attach(): Promise<void> {
    const players = JSON.stringify(userIds(false));
    if (this.#attached === players) return;
    const answer = await this.send("host.attach", attachment());
    if (!answer.ok) throw new Error(refusalText(answer));
    this.#attached = players;
  }
}

export const attachment = (): Fields<"host.attach"> => ({
  world: game.world.id,
  time: Math.floor(game.time.worldTime),
  time_of_day: adapter().timeOfDay?.(),
  round: CONFIG.time.roundTime || undefined,
  players: userIds(false).slice(0, 100),
});
