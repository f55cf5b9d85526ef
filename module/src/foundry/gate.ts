import type { Queued } from "../client/queue";
import { randomId } from "../client/random-id";
import { hear, tell } from "./channel";

/** The writer can't catch up until its client has read these. */
const LOADS = ["table.snapshot", "catalog.list", "history.list"];

const actorsIn = (payload: object): string[] =>
  Object.values(payload)
    .flat()
    .filter((value) => typeof value === "string" && /^(Actor|Scene)\./.test(value));

interface Writers {
  writer?: { holds: boolean; caughtUp(tokens: string[]): Promise<void> };
  other?: { user: string };
}

/**
 * Holds a GM's commands until the writer has told the server all that Foundry did before them. An
 * exposure that overtook a move of the clock, say, would have run its course at once.
 */
export class Gate {
  /** Oldest first. */
  readonly #held: { ticket: string; tokens: string[]; open(): void }[] = [];

  constructor(private readonly writers: Writers) {
    hear("caught-up", ({ ticket }) => this.#open(ticket));
  }

  get empty(): boolean {
    return this.#held.length === 0;
  }

  async admit({ name, payload }: Queued): Promise<void> {
    if (!LOADS.includes(name)) await this.wait(actorsIn(payload));
  }

  /** By then the server has also met these actors. */
  wait(tokens: string[]): Promise<void> {
    return new Promise((open) => {
      this.#held.push({ ticket: randomId(), tokens, open });
      this.ask();
    });
  }

  /** Call it whenever there is a new writer, which knows nothing of what the last was asked. */
  ask(): void {
    const ticket = this.#held.at(-1)?.ticket;
    if (!ticket) return;
    const { writer, other } = this.writers;
    const tokens = [...new Set(this.#held.flatMap((one) => one.tokens))];
    if (writer?.holds) void writer.caughtUp(tokens).then(() => this.#open(ticket));
    else if (other) tell("catch-up", { ticket, tokens }, [other.user]);
  }

  #open(ticket: string): void {
    const last = this.#held.findIndex((one) => one.ticket === ticket);
    for (const { open } of this.#held.splice(0, last + 1)) open();
  }
}
