import { io, type Socket } from "socket.io-client";
import type { Answer, CommandName, Fields } from "./commands";
import { Observable } from "./observable";
import type { Reply, Update } from "./protocol";
import { randomId } from "./random-id";

/** `refused` is final: the server turned the key down. */
export type Status = "connecting" | "online" | "offline" | "refused";

export interface Address {
  url: string;
  table: string;
  key: string;
}

interface Pending {
  name: CommandName;
  payload: object;
  resolve(reply: Reply): void;
}

/** A socket that holds on to each command until the server has answered it. */
export class Connection extends Observable {
  status: Status = "connecting";
  /** Why the server refused the connection. */
  refusal?: string;
  readonly updates = new Observable<Update>();
  readonly #pending = new Set<Pending>();
  readonly #socket: Socket;

  constructor({ url, table, key }: Address) {
    super();
    this.#socket = io(url, {
      auth: { key },
      query: { table },
      transports: ["websocket", "polling"],
      tryAllTransports: true,
      reconnectionDelay: 500,
      reconnectionDelayMax: 3000,
    })
      .on("update", (update: Update) => this.updates.notify(update))
      .on("connect", () => {
        // Each keeps its id, so one that did land before the drop is not done twice.
        for (const command of this.#pending) this.#emit(command);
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
    return this.#pending.size;
  }

  send<Name extends CommandName>(name: Name, fields: Fields<Name>): Promise<Answer<Name>> {
    return new Promise<Reply>((resolve) => {
      const command = { name, payload: { ...fields, id: randomId() }, resolve };
      this.#pending.add(command);
      if (this.#socket.connected) this.#emit(command);
      else this.notify();
    }) as Promise<Answer<Name>>;
  }

  #emit(command: Pending): void {
    this.#socket.emit(command.name, command.payload, (reply: Reply) => {
      this.#pending.delete(command);
      command.resolve(reply);
    });
  }

  #become(status: Status): void {
    this.status = status;
    this.notify();
  }
}
