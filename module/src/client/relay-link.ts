import type { Link } from "./client";
import type { Answer, CommandName, Fields } from "./commands";
import type { Status } from "./connection";
import { Observable } from "./observable";
import type { Update } from "./protocol";
import { Queue, type Queued } from "./queue";
import type { Shelf } from "./shelf";

/** A player's way to the server through a GM's browser. The host carries the messages. */
export class RelayLink extends Observable implements Link {
  status: Status = "offline";
  readonly updates = new Observable<Update>();
  readonly queue: Queue;

  constructor(toGm: (command: Queued) => void, shelf?: Shelf<Queued>) {
    super();
    this.queue = new Queue((command) => this.status === "online" && toGm(command), shelf);
  }

  get waiting(): number {
    return this.queue.size;
  }

  send<Name extends CommandName>(name: Name, fields: Fields<Name>): Promise<Answer<Name>> {
    const answer = this.queue.add(name, fields);
    if (this.status !== "online") this.notify();
    return answer;
  }

  /** Call it whenever a GM begins or ceases to relay. A new one knows nothing of the last. */
  become(status: "online" | "offline"): void {
    this.status = status;
    this.queue.sendAgain();
    this.notify();
  }
}
