import type { Sheet, TokenView } from "../../client/protocol";
import { refusalText } from "../../ui/notices";
import { adapter } from "../adapters";
import { actorOf, tokenId } from "../documents";
import { inPlay, onShow } from "../in-play";
import { sheetOf } from "../sheets";
import { applyChanges, type Taken } from "./health";
import { marksFor } from "./marks";
import type { Writer } from "./writer";

type Actor = Actor.Implementation;

const AT_ONCE = 100;

/** Keeps Foundry's actors and the server's tokens in step, by comparing them. */
export class Actors {
  readonly #sent = new Map<string, string>();
  readonly #taken = new Map<string, Taken>();

  constructor(private readonly writer: Writer) {}

  /** Sends every sheet afresh, as after another writer has been at work. */
  forget(): void {
    this.#sent.clear();
  }

  /** Sheets go up and damage comes down, until neither side has news. */
  async exchange(more: string[] = []): Promise<void> {
    do await this.sync(more);
    while (await this.#apply());
  }

  /** The actors that the server has met, those in play, and those with the ids in `more`. */
  async sync(more: string[]): Promise<void> {
    const { client } = this.writer;
    const named = [...client.tokens.map(({ id }) => id), ...more].flatMap(
      (id) => actorOf(id) ?? [],
    );
    const actors = new Map([...named, ...inPlay()].map((one) => [tokenId(one), one]));
    const shown = onShow();
    const changed: Sheet[] = [];
    for (const [id, actor] of actors) {
      try {
        const sheet = sheetOf(actor, client.catalog, shown);
        // An owner can edit the stamp, and a server can be restored from a backup.
        const last = client.token(id)?.last_change;
        if (sheet.applied && last !== undefined) sheet.applied = Math.min(sheet.applied, last);
        if (this.#sent.get(id) !== JSON.stringify(sheet)) changed.push(sheet);
      } catch (fault) {
        this.writer.complain(actor.name, fault);
      }
    }
    while (changed.length > 0) await this.#send(changed.splice(0, AT_ONCE));
  }

  async show(): Promise<void> {
    for (const [actor, view] of this.#known()) {
      this.writer.check();
      await adapter()
        .show(actor, marksFor(actor, view, this.writer.client))
        .catch((fault) => this.writer.complain(actor.name, fault));
    }
  }

  #known(): [Actor, TokenView][] {
    return this.writer.client.tokens.flatMap((view) => {
      const actor = actorOf(view.id);
      return actor ? [[actor, view]] : [];
    });
  }

  async #send(sheets: Sheet[]): Promise<void> {
    const tokens = sheets.map((one) => ({ ...one, taken: one.health && this.#taken.get(one.id) }));
    const answer = await this.writer.send("token.sync", { tokens: tokens as Sheet[] });
    if (!answer.ok && sheets.length > 1) {
      // One bad sheet must not hold up the rest.
      for (const sheet of sheets) await this.#send([sheet]);
      return;
    }
    for (const sheet of sheets) {
      this.#sent.set(sheet.id, JSON.stringify(sheet));
      if (answer.ok) this.#taken.delete(sheet.id);
      else this.writer.complain(sheet.name ?? sheet.id, refusalText(answer));
    }
  }

  async #apply(): Promise<boolean> {
    let any = false;
    for (const [actor, view] of this.#known()) {
      const taken = this.#taken.get(view.id) ?? [];
      const before = taken.length;
      await applyChanges(this.writer, actor, view, taken).catch((fault) =>
        this.writer.complain(actor.name, fault),
      );
      if (taken.length === before) continue;
      this.#taken.set(view.id, taken.slice(-1000));
      any = true;
    }
    return any;
  }
}
