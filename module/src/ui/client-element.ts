import { type CSSResultGroup, LitElement, type PropertyValues } from "lit";
import { property } from "lit/decorators.js";
import type { Client } from "../client/client";
import { gestures } from "./gestures";
import { baseStyles } from "./styles";
import { borrow } from "./text/language";
import { Wording } from "./text/wording";

/** A component that draws from a client, and draws again whenever the client changes. */
export abstract class ClientElement extends LitElement {
  static override styles: CSSResultGroup = baseStyles;

  @property({ attribute: false }) client!: Client;

  #subscriptions: (() => void)[] = [];

  protected get words(): Wording {
    return Wording.of(this.client);
  }

  /** Subscribes for as long as the element is on the page. Returns the ways to unsubscribe. */
  protected listen(): (() => void)[] {
    return [this.client, gestures].map((source) => source.subscribe(() => this.requestUpdate()));
  }

  override connectedCallback() {
    super.connectedCallback();
    this.requestUpdate("client", undefined);
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.#unsubscribe();
  }

  protected override shouldUpdate(): boolean {
    return this.client !== undefined;
  }

  protected override update(changed: PropertyValues) {
    if (changed.has("client") && this.isConnected) {
      this.#unsubscribe();
      this.#subscriptions = this.listen();
    }
    borrow(this.client.catalog.words);
    super.update(changed);
  }

  #unsubscribe() {
    for (const end of this.#subscriptions.splice(0)) end();
  }
}
