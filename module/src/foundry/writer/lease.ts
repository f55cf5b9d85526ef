import type { Connection } from "../../client/connection";
import { Observable } from "../../client/observable";
import { refusalText } from "../../ui/notices";

/** The server's leave to write to this world, which one connection has at a time. */
export class Lease extends Observable {
  held = false;
  /** Why the server won't have this world. */
  refusal?: string;
  /** Cut off from Foundry, we could write nothing and would only keep another GM from it. */
  #cutOff = false;

  constructor(private readonly connection: Connection) {
    super();
    connection.subscribe(() => (connection.status === "online" ? this.#ask() : this.#hold(false)));
    connection.leased.subscribe(() => this.#hold(true));
    game.socket?.on("disconnect", () => this.#ask(true));
    game.socket?.on("connect", () => this.#ask(false));
  }

  async #ask(release = this.#cutOff): Promise<void> {
    this.#cutOff = release;
    if (release) this.#hold(false);
    const fields = { world: game.world.id, release };
    const answer = await this.connection.sendNow("host.lease", fields).catch(() => undefined);
    this.refusal = answer?.ok === false ? refusalText(answer) : undefined;
    this.#hold(this.held || (!!answer?.ok && answer.held));
  }

  #hold(held: boolean): void {
    this.held = held && !this.#cutOff;
    this.notify();
  }
}
