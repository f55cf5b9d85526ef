import { Client } from "../client/client";
import { type Address, Connection } from "../client/connection";
import { Observable } from "../client/observable";
import type { Queued } from "../client/queue";
import { RelayLink } from "../client/relay-link";
import { Shelf } from "../client/shelf";
import { hear, tell } from "./channel";
import { MODULE } from "./documents";
import { pairing, seat } from "./pairing";
import { Outbox } from "./reports";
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

  start(): void {
    this.outbox = new Outbox();
    this.address = pairing();
    const shelf = new Shelf<Queued>(`${MODULE}/${seat()}/${this.address?.table ?? "relay"}/`);
    if (this.address) {
      this.connection = new Connection(this.address, shelf);
      this.client = new Client(this.connection);
      this.writer = new Writer(this.connection, this.client, this.outbox);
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
    const ask = () => tell("who", {});
    game.socket?.on("connect", ask);
    ask();
  }

  /** How much of this browser's has not reached the server. */
  get waiting(): number {
    return this.client.waiting + this.outbox.all.length;
  }

  #writerIs(other?: Session["other"]): void {
    this.other = other;
    this.#relay?.become(other ? "online" : "offline");
    if (other) this.outbox.sendAgain();
    this.notify();
  }
}

export const session = new Session();
