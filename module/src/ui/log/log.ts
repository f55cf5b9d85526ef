import { css, html, nothing } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import type { LogEntry } from "../../client/protocol";
import { button } from "../buttons";
import { ClientElement } from "../client-element";
import { report } from "../notices";
import { baseStyles } from "../styles";
import { t } from "../text/language";
import { entryView } from "./entry";
import { lineStyles } from "./line";

/** In pixels. */
const NEAR_END = 8;

@customElement("vb-log")
export class Log extends ClientElement {
  static override styles = [
    baseStyles,
    lineStyles,
    css`
      :host { position: relative; display: flex; flex-direction: column; min-height: 0; container-type: inline-size; }
      h2 { padding: 10px 16px 6px; }
      /* Reversed, so that it stays at the newest line until the reader scrolls away. */
      .scroller {
        position: relative; display: flex; flex-direction: column-reverse; padding: 0 16px 6px;
        overflow-y: auto; outline-offset: -2px;
      }
      li { position: relative; padding: 5px 0; border-top: 1px solid var(--vb-line); }
      .moment { position: relative; display: flex; gap: 0 12px; padding-right: 28px; }
      .moment > small { flex: none; width: 8.6em; padding-top: 3px; font-variant-numeric: tabular-nums; }
      .undone .line { color: var(--vb-muted); text-decoration: line-through; }
      .undone vb-icon { color: inherit; }
      button { margin-bottom: 6px; }
      button.rewind { position: absolute; top: 0; right: 0; width: 24px; min-height: 24px; color: var(--vb-muted); }
      button.newer { position: absolute; z-index: 1; right: 28px; bottom: 4px; }
      button.before-down { margin: 2px 0 4px 24px; }
      @container (width < 480px) { .moment { flex-direction: column; } }
    `,
  ];

  readonly #unfolded = new WeakSet<LogEntry>();
  /** The newest entry when the reader scrolled away from the end. */
  @state() private leftAt?: number;
  @query(".scroller") private scroller!: HTMLElement;

  override render() {
    const { history, table, catalog } = this.client;
    const older = button(t("log.older"), () => report(this.client.loadOlder()), { look: "small" });
    const missed = this.leftAt !== undefined && this.leftAt !== history.latest;
    const settings = JSON.stringify(table?.view.settings);
    const amendable = this.client.isGm && table?.view.can_undo && history.lastCommand;
    const draw = (entry: LogEntry) => {
      const looks = {
        undone: history.undone.has(entry.seq),
        amendable: entry === amendable,
        unfolded: this.#unfolded.has(entry),
      };
      const unfold = () => {
        this.#unfolded.add(entry);
        this.requestUpdate();
      };
      return guard([entry, ...Object.values(looks), settings, catalog], () =>
        entryView(this.client, entry, looks, unfold),
      );
    };
    return html`
      <h2 id="title" class="caption">${t("log.title")}</h2>
      ${missed ? button(t("log.newer"), () => this.#toEnd(), { look: "small primary newer", icon: "arrow-down" }) : nothing}
      <div class="scroller" role="log" aria-labelledby="title" tabindex="0" @scroll=${this.#scrolled}>
        <div>
          ${history.hasOlder ? older : nothing}
          ${history.entries.length === 0 ? html`<p class="muted">${t("log.empty")}</p>` : nothing}
          <ol>${repeat(history.entries, ({ seq }) => seq, draw)}</ol>
        </div>
      </div>
    `;
  }

  #scrolled() {
    const atEnd = this.scroller.scrollTop > -NEAR_END;
    this.leftAt = atEnd ? undefined : (this.leftAt ?? this.client.history.latest);
  }

  #toEnd() {
    this.scroller.focus();
    this.scroller.scrollTop = 0;
  }
}
