import { Client } from "../client/client";
import { type Address, Connection } from "../client/connection";
import { Observable } from "../client/observable";
import type { Queued } from "../client/queue";
import { RelayLink } from "../client/relay-link";
import { Shelf } from "../client/shelf";
import { hear, tell } from "./channel";
import { MODULE, tokenId } from "./documents";
import { Gate } from "./gate";
import { pairing, seat } from "./pairing";
import { Outbox } from "./reports";
import { answerRollCalls } from "./roll-call";
import { Writer } from "./writer/writer";

/**
 * This browser's part. A paired GM connects to the server, and one of them is the writer. A player
 * goes through the writer. A GM who has not paired only reports what they do in Foundry.
 */
class Session extends Observable {
  client!: Client;
  outbox!: Outbox;
  address?: Address;
  connection?: Connection;
  writer?: Writer;
  /** The writer, if it is another browser. */
  other?: { user: string; tab: string };
  #relay?: RelayLink;
  #gate?: Gate;

  start(): void {
    this.outbox = new Outbox();
    this.address = pairing();
    const shelf = new Shelf<Queued>(`${MODULE}/${seat()}/${this.address?.table ?? "relay"}/`);
    if (this.address) {
      const gate = new Gate(this);
      this.#gate = gate;
      this.connection = new Connection(this.address, shelf, (command) => {
        if (!this.ready) this.notify(); // The light counts what waits.
        return gate.admit(command);
      });
      this.client = new Client(this.connection);
      this.writer = new Writer(this.connection, this.client, this.outbox);
      this.writer.began.subscribe(() => this.#writerIs());
      this.writer.subscribe(() => this.notify());
    } else {
      const toGm = (command: Queued) => tell("request", command, [this.other?.user ?? ""]);
      const relay = new RelayLink(toGm, shelf);
      hear("reply", ({ id, reply }) => relay.queue.answer(id, reply));
      hear("update", ({ update }) => relay.updates.notify(update));
      this.client = new Client(relay);
      // The GM's view holds every secret, so it never crosses Foundry's socket.
      if (!game.user.isGM) this.#relay = relay;
    }
    for (const source of [this.client, this.outbox]) source.subscribe(() => this.notify());

    hear("here", (_, sender, tab) => this.#writerIs({ user: sender.id as string, tab }));
    hear("gone", (_, __, tab) => tab === this.other?.tab && this.#writerIs());
    Hooks.on("userConnected", (user, connected) => {
      if (!connected && user.id === this.other?.user) this.#writerIs();
    });
    hear("handover", () => this.outbox.sendAgain());
    answerRollCalls();
    const arrive = () => {
      this.outbox.sendAgain();
      tell("who", {});
    };
    game.socket?.on("connect", arrive);
    arrive();
  }

  /** There is a writer, it has brought the table into step, and this browser has read the table. */
  get ready(): boolean {
    return this.client?.current && (this.writer?.holds ? this.writer.ready : !!this.other);
  }

  /** It is not ready, or has something in hand. */
  get busy(): boolean {
    const answered = this.connection?.idle ?? this.#relay?.queue.empty;
    const held = this.#gate?.empty === false;
    return !this.ready || !answered || held || this.waiting > 0 || !!this.writer?.busy;
  }

  /** How much of this browser's has not reached the server. */
  get waiting(): number {
    return this.client.waiting + this.outbox.all.length;
  }

  /** Has the writer sync actors that the server has not met. With no writer, it does not wait. */
  async introduce(...actors: Actor.Implementation[]): Promise<void> {
    const strangers = actors.map(tokenId).filter((id) => !this.client.token(id));
    const met = strangers.length > 0 && this.#gate?.wait(strangers);
    if (this.ready) await met;
  }

  #writerIs(other?: Session["other"]): void {
    this.other = other;
    this.#relay?.become(other ? "online" : "offline");
    this.#gate?.ask();
    this.notify();
  }
}

export const session = new Session();
