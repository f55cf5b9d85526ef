import { io, type Socket } from "socket.io-client";
import type { Answer, CommandName, Fields } from "./commands";
import { Observable } from "./observable";
import type { Reply, Update } from "./protocol";
import { Queue, type Queued } from "./queue";
import { randomId } from "./random-id";
import type { Shelf } from "./shelf";

/** `refused` is final: the server turned the key down. */
export type Status = "connecting" | "online" | "offline" | "refused";

export interface Address {
  url: string;
  table: string;
  key: string;
}

/** A socket that holds on to each command until the server has answered it. */
export class Connection extends Observable {
  status: Status = "connecting";
  /** Why the server refused the connection. */
  refusal?: string;
  /** How far the server has got with a long command, from 0 to 1. */
  progress?: number;
  readonly progressed = new Observable();
  readonly updates = new Observable<Update>();
  /** The lease to write has come to this connection, after a wait. */
  readonly leased = new Observable();
  /** Players' updates, for the holder of the lease to pass on. */
  readonly relayed = new Observable<{ user: string; update: Update }>();
  readonly #queue: Queue;
  readonly #socket: Socket;

  /** Each command waits for `gate`, with which a host can bring the table up to date first. */
  constructor(
    { url, table, key }: Address,
    shelf?: Shelf<Queued>,
    gate?: (command: Queued) => Promise<void>,
  ) {
    super();
    this.#queue = new Queue(async ({ name, payload }) => {
      const { connected, id } = this.#socket;
      if (connected && gate) await gate({ name, payload });
      // A connection made meanwhile sends it afresh.
      if (!connected || id !== this.#socket.id) return;
      this.#socket.emit(name, payload, (reply: Reply) => this.#queue.answer(payload.id, reply));
    }, shelf);
    this.#socket = io(url, {
      auth: { key },
      query: { table },
      transports: ["websocket", "polling"],
      tryAllTransports: true,
      reconnectionDelay: 500,
      reconnectionDelayMax: 3000,
    })
      .on("update", (update: Update) => this.updates.notify(update))
      .on("progress", ({ done }) => {
        this.progress = done;
        this.progressed.notify();
      })
      .on("lease", () => this.leased.notify())
      .on("relay", (news) => this.relayed.notify(news))
      .on("connect", () => {
        this.#queue.sendAgain();
        this.#become("online");
      })
      .on("connect_error", (error) => {
        if (!this.#socket.active) this.refusal = error.message;
        this.#become(this.#socket.active ? "offline" : "refused");
      })
      .on("disconnect", (reason) => {
        this.#become("offline");
        // A revoked key or a shutdown: only asking again tells them apart.
        if (reason === "io server disconnect") this.#socket.connect();
      });
  }

  /** How many commands have no answer yet. */
  get waiting(): number {
    return this.#queue.size;
  }

  /** Nothing awaits an answer, not even a read. */
  get idle(): boolean {
    return this.#queue.empty;
  }

  send<Name extends CommandName>(name: Name, fields: Fields<Name>): Promise<Answer<Name>> {
    const answer = this.#queue.add(name, fields);
    if (!this.#socket.connected) this.notify();
    return answer;
  }

  /** For what would be wrong to send later. It rejects if the connection is or gets lost. */
  async sendNow<Name extends CommandName>(name: Name, fields: Fields<Name>, id = randomId()) {
    if (!this.#socket.connected) throw new Disconnected();
    return (await this.#socket.emitWithAck(name as string, { ...fields, id }).catch(() => {
      throw new Disconnected();
    })) as Answer<Name>;
  }

  #become(status: Status): void {
    this.status = status;
    this.progress = undefined;
    this.notify();
  }
}

export class Disconnected extends Error {}
