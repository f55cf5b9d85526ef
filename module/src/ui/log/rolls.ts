import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { GameEvent } from "../../client/protocol";
import { button } from "../buttons";
import { ClientElement } from "../client-element";
import { report } from "../notices";
import { baseStyles } from "../styles";
import { t } from "../text/language";
import { describe } from "../text/sentences";
import { amendMenu } from "./amend";
import { lineStyles, lineView } from "./line";

/** The events behind one token's summary, fetched when they are asked for. */
@customElement("vb-rolls")
export class Rolls extends ClientElement {
  static override styles = [
    baseStyles,
    lineStyles,
    css`
      :host { margin-left: 24px; }
      summary { width: fit-content; font-size: 0.9em; color: var(--vb-accent); cursor: pointer; }
      summary { scroll-margin-top: 4em; }
      details > div { margin: 4px; padding-left: 12px; border-left: 2px solid var(--vb-line); }
    `,
  ];

  @property({ type: Number }) seq = 0;
  @property() token = "";
  @property({ type: Boolean }) amendable = false;
  @state() private events: GameEvent[] = [];
  /** Where the next page starts. Undefined after the last one. */
  @state() private offset?: number = 0;
  @state() private loading = false;

  /** What has happened does not change. */
  protected override listen() {
    return [];
  }

  override render() {
    const { client, seq, words, events, amendable } = this;
    const more = button(t("log.more-rolls"), () => this.#load(), { look: "small" });
    return html`<details @toggle=${() => this.offset === 0 && this.#load()}>
      <summary>${t("log.rolls")}</summary>
      <div aria-live="off">
        ${events.map((event, index) => [
          event.time === events[index - 1]?.time
            ? nothing
            : html`<small>${words.moment(event.time)}</small>`,
          lineView(
            describe(event, words),
            amendable ? amendMenu(client, seq, events, event) : nothing,
          ),
        ])}
        ${this.loading ? html`<small>${t("common.loading")}</small>` : this.offset ? more : nothing}
      </div>
    </details>`;
  }

  async #load() {
    if (this.loading) return;
    this.loading = true;
    const { seq, token, offset } = this;
    const page = await report(this.client.send("history.events", { seq, token, offset }));
    this.loading = false;
    if (!page.ok) return;
    this.events = [...this.events, ...page.events];
    this.offset = page.next;
    if (offset) return;
    // The log holds on to its end, which would push the first of the rolls out of sight.
    await this.updateComplete;
    this.renderRoot.querySelector("summary")?.scrollIntoView({ block: "nearest" });
  }
}
