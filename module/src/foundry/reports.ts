import { Observable } from "../client/observable";
import { now, Shelf } from "../client/shelf";
import { notices } from "../ui/notices";
import { hear, tell } from "./channel";
import { MODULE, userIds } from "./documents";
import { seat } from "./pairing";

/**
 * Something that happened in Foundry. `event` tells two of a kind apart, and comes from Foundry
 * wherever several browsers see the same thing, so that their reports are one.
 */
export type Report = { event: string } & (
  | { kind: "clock"; time: number }
  | { kind: "turn"; fight: string; tokens: string[]; round: number; token?: string }
  | { kind: "fight-over" }
  | { kind: "rest"; token: string }
  | { kind: "hit"; target: string; wounded: boolean }
  | { kind: "miss"; target: string }
  | { kind: "region"; token: string; region: string; inside: boolean }
  | { kind: "coat"; token: string; weapon: string; item: string; affliction?: string }
  | { kind: "remedy"; token: string; name: string; edition?: string }
  | { kind: "reroll"; token: string }
  | { kind: "dismiss"; token: string; condition: string }
  | { kind: "removed"; token: string }
);

export interface Filed {
  report: Report;
  /** The user whose permissions it has. */
  from: string;
  at: number;
}

/** The command's id. A player can't choose it freely, and so can't use up another report's. */
export function idOf(report: Report): string {
  const { target, token, region = "", inside = "" } = report as Untyped;
  // Only the ids within UUIDs, to stay under the server's limit.
  const parts = [report.kind, report.event, target ?? token ?? "", region, inside].join("/");
  return parts.replace(/(Scene|Token|Actor|Region|RegionBehavior)\./g, "").slice(0, 190);
}

const andGms = (...users: string[]) => [...new Set([...userIds(true), ...users])];

const REMEMBERED = 2000;
const MOST_FROM_A_PLAYER = 300;

/**
 * Reports that have not landed. Their author and every GM keep a copy across reloads, until the
 * writer says that the server has them.
 */
export class Outbox extends Observable {
  readonly #shelf = new Shelf<Filed>(`${MODULE}/${seat()}/report/`);
  readonly #filed = new Map(this.#shelf.all().map((filed) => [idOf(filed.report), filed]));
  /** By id: all who have sent it, and so keep a copy. */
  readonly #heardFrom = new Map<string, Set<string>>();
  readonly #landed = new Set<string>();

  constructor() {
    super();
    hear("landed", ({ id, refusal }) => this.#drop(id, refusal));
    hear("report", ({ report, from, age }, sender) => {
      if (!game.user.isGM || !report || JSON.stringify(report).length > 100_000) return;
      const [id, author] = [idOf(report), sender.id as string];
      if (this.#landed.has(id)) return tell("landed", { id }, andGms(author));
      const own = this.all.filter((filed) => filed.from === author);
      const tooMuch = own.length >= MOST_FROM_A_PLAYER || JSON.stringify(report).length > 2000;
      if (tooMuch && !sender.isGM) return;
      this.#heardFrom.set(id, new Set(this.#heardFrom.get(id)).add(author));
      // By its age, since two computers' clocks differ.
      this.#keep({ report, from: sender.isGM ? from : author, at: now() - (Number(age) || 0) });
    });
  }

  get all(): Filed[] {
    return [...this.#filed.values()].sort((a, b) => a.at - b.at);
  }

  file(report: Report): void {
    if (!game.settings.get(MODULE, "table")) return; // Never paired, so it would wait for ever.
    const filed = { report, from: game.user.id as string, at: now() };
    if (this.#keep(filed)) this.#send(filed, 0);
  }

  sendAgain(): void {
    for (const filed of this.all) this.#send(filed, Date.now() - filed.at);
  }

  /** For the writer to call. */
  landed({ report, from }: Filed, refusal?: string): void {
    const id = idOf(report);
    tell("landed", { id, refusal }, andGms(from, ...(this.#heardFrom.get(id) ?? [])));
    this.#drop(id, refusal);
  }

  #send({ report, from }: Filed, age: number): void {
    tell("report", { report, from, age }, userIds(true));
  }

  #keep(filed: Filed): boolean {
    const id = idOf(filed.report);
    if (this.#landed.has(id)) return false;
    const held = this.#filed.get(id);
    // A GM's word for an event counts for more than a player's.
    if (held && (held.from === filed.from || !game.users.get(filed.from)?.isGM)) return true;
    const kept = { ...filed, at: held?.at ?? filed.at };
    this.#filed.set(id, kept);
    this.#shelf.put(id, kept);
    this.notify();
    return true;
  }

  #drop(id: string, refusal?: string): void {
    if (refusal && this.#filed.get(id)?.from === game.user.id) notices.notify(refusal);
    this.#filed.delete(id);
    this.#heardFrom.delete(id);
    this.#shelf.remove(id);
    if (!refusal) this.#landed.add(id);
    if (this.#landed.size > REMEMBERED) this.#landed.delete([...this.#landed][0] as string);
    this.notify();
  }
}
