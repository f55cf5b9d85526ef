import type { Answer, CommandName, Fields } from "./commands";
import type { Reply } from "./protocol";
import { randomId } from "./random-id";
import type { Shelf } from "./shelf";

export interface Queued {
  name: CommandName;
  payload: { id: string };
}

/** Nobody is left to read their answers after a reload. */
const READS = /\.(list|snapshot|inspect|events|read|check|import|export|forecast|preview)$/;

const MAX_BYTES = 1_000_000;

/** Commands that have no answer yet. With a shelf, they outlive the page. */
export class Queue {
  readonly #waiting = new Map<string, Queued & { resolve?(reply: Reply): void }>();

  /** `transmit` may do nothing, if there is no way to the server just now. */
  constructor(
    private readonly transmit: (command: Queued) => void,
    private readonly shelf?: Shelf<Queued>,
  ) {
    for (const command of shelf?.all() ?? []) this.#waiting.set(command.payload.id, command);
  }

  /** Reads don't count, as they are nobody's doing. */
  get size(): number {
    return [...this.#waiting.values()].filter(({ name }) => !READS.test(name)).length;
  }

  get empty(): boolean {
    return this.#waiting.size === 0;
  }

  add<Name extends CommandName>(name: Name, fields: Fields<Name>): Promise<Answer<Name>> {
    const command = { name, payload: { ...fields, id: randomId() } };
    // The server hangs up on a far larger one, and it would then be sent again for ever.
    if (new Blob([JSON.stringify(command)]).size > MAX_BYTES) {
      const error = {
        code: "limit",
        message: "A message can be at most 1,000,000 bytes.",
      } as const;
      return Promise.resolve({ ok: false, error });
    }
    if (!READS.test(name)) this.shelf?.put(command.payload.id, command);
    return new Promise<Reply>((resolve) => {
      this.#waiting.set(command.payload.id, { ...command, resolve });
      this.transmit(command);
    }) as Promise<Answer<Name>>;
  }

  answer(id: string, reply: Reply): void {
    const command = this.#waiting.get(id);
    this.#waiting.delete(id);
    this.shelf?.remove(id);
    command?.resolve?.(reply);
  }

  /** Each keeps its id, so one that did land before a drop is not done twice. */
  sendAgain(): void {
    for (const { name, payload } of this.#waiting.values()) this.transmit({ name, payload });
  }
}
