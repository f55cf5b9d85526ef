import type { PropertyValues } from "lit";
import { state } from "lit/decorators.js";
import { ClientElement } from "../client-element";

const PAUSE_MS = 200;

/**
 * A component that asks the server again whenever its question changes.
 *
 * It has one request out at a time, so a GM's command never waits behind a row of forecasts.
 */
export abstract class Asking<Result> extends ClientElement {
  @state() protected result?: Result;
  /** `result` answers an earlier question, or only part of this one. */
  @state() protected busy = false;
  #asked?: string;
  #working = false;
  #pause?: ReturnType<typeof setTimeout>;

  /** All that the answer depends on, or undefined if there is nothing to ask. */
  protected abstract question(): unknown;

  /** Yields the answer so far, after each request. */
  protected abstract ask(): AsyncGenerator<Result>;

  protected override willUpdate(changed: PropertyValues) {
    super.willUpdate(changed);
    const question = JSON.stringify(this.question());
    if (question === this.#asked) return;
    this.#asked = question;
    this.busy = question !== undefined;
    if (!this.busy) this.result = undefined;
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.#work(), this.result ? PAUSE_MS : 0);
  }

  /** What a forecast reads of the table, for these tokens. */
  protected circumstances(...tokens: (string | undefined)[]) {
    const { client } = this;
    return [client.time, client.table?.view.settings, tokens.map((id) => client.token(id))];
  }

  async #work() {
    if (this.#working) return;
    this.#working = true;
    while (this.busy && this.isConnected) {
      const asked = this.#asked;
      for await (const result of this.ask()) {
        if (asked !== this.#asked || !this.isConnected) break;
        this.result = result;
      }
      if (asked === this.#asked) this.busy = false;
    }
    this.#working = false;
  }
}
