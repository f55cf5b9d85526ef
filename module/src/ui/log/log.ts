import { css, html, nothing } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import type { GameEvent, LogEntry } from "../../client/protocol";
import { button } from "../buttons";
import { ClientElement } from "../client-element";
import { report } from "../notices";
import { baseStyles } from "../styles";
import { counted, t } from "../text/language";
import { describe } from "../text/sentences";
import { amendMenu } from "./amend";
import { lineStyles, lineView } from "./line";
import { beforeDownButton, rewindButton } from "./rewind";
import "./rolls";

/** A skip in a crowd has a line for each token. Past this many, the rest wait to be asked for. */
const MOST_LINES = 45;
const FIRST_LINES = 12;
/** In pixels. */
const NEAR_END = 8;
/** An entry with only these tells of nothing that can be undone. */
const LASTING = new Set(["undo", "conditions", "catalog"]);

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
      .moment { display: flex; gap: 0 12px; }
      .moment > small { flex: none; width: 8.6em; padding-top: 3px; font-variant-numeric: tabular-nums; }
      .undone .line { color: var(--vb-muted); text-decoration: line-through; }
      .undone vb-icon { color: inherit; }
      button { margin-bottom: 6px; }
      .moment { position: relative; padding-right: 28px; }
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
      const undone = history.undone.has(entry.seq);
      const looks = [undone, entry === amendable, this.#unfolded.has(entry), settings, catalog];
      return guard([entry, ...looks], () => this.#entry(entry, undone, entry === amendable));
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

  /** One row for each moment that a command touched. A move of the clock is filed at its start. */
  #entry(entry: LogEntry, undone: boolean, amendable: boolean) {
    const { words, client } = this;
    const { seq, events } = entry;
    const folded = events.length > MOST_LINES && !this.#unfolded.has(entry);
    // To change a roll, its command is undone and done again in one update.
    const [first] = events;
    const redone = first?.kind === "undo" && events.length > 1;
    const why = t(redone && first.rewound ? "log.rewound" : "log.redone");
    const canRewind = client.isGm && !undone && events.some(({ kind }) => !LASTING.has(kind));
    const told = redone ? events.slice(1) : events;
    const isSkip = told[0]?.kind === "clock";
    const shown = folded ? told.slice(0, FIRST_LINES) : told;
    const unfold = () => {
      this.#unfolded.add(entry);
      this.requestUpdate();
    };
    const rest = counted("log.more-lines", told.length - shown.length);
    const line = (event: GameEvent) => [
      lineView(describe(event, words), amendable ? amendMenu(client, seq, events, event) : nothing),
      canRewind && (isSkip || event.kind === "summary")
        ? beforeDownButton(client, seq, event)
        : nothing,
      event.kind === "summary" && !undone
        ? html`<vb-rolls .client=${client} .seq=${seq} .token=${event.token} .amendable=${amendable}></vb-rolls>`
        : nothing,
    ];
    const start = (event: GameEvent) => event.time - (event.kind === "clock" ? event.by : 0);
    // Only a skip can be entered, and a summary has no one moment.
    const rewind = (time: number, happened: GameEvent[], inside: boolean) =>
      canRewind && (!inside || (isSkip && happened[0]?.kind !== "summary"))
        ? rewindButton(client, { seq, time, inside })
        : nothing;
    const row = ([time, happened]: [number, GameEvent[]], at: number) => html`<div class="moment">
      <small>${words.moment(time)}</small>
      <div class="grow">${happened.map(line)}</div>
      ${rewind(time, happened, at > 0)}
    </div>`;
    return html`<li class=${undone ? "undone" : ""}>
      ${undone ? html`<span class="unseen">${t("log.undone")}</span>` : nothing}
      ${redone ? html`<small>${why}</small>` : nothing}
      ${[...Map.groupBy(shown, start)].map(row)}
      ${folded ? button(rest, unfold, { look: "small" }) : nothing}
    </li>`;
  }
}
