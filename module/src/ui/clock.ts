import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import type { Fields } from "../client/commands";
import { button } from "./buttons";
import { casesOf } from "./cases";
import { ClientElement } from "./client-element";
import { openSkip } from "./dialogs/skip";
import { icon } from "./icon";
import { report } from "./notices";
import { baseStyles } from "./styles";
import { t } from "./text/language";
import { describe } from "./text/sentences";

const STEPS = ["round", "minute", "hour", "day"] as const;

/** The game's time and, for the GM, the ways to move it and to undo. */
@customElement("vb-clock")
export class Clock extends ClientElement {
  static override styles = [
    baseStyles,
    css`
      [role="timer"] { min-width: 10.5em; font-weight: 600; font-variant-numeric: tabular-nums; }
      button { padding: 0 8px; font-size: 0.93em; }
      .steps { display: flex; }
      .steps > :not(:first-child) { margin-left: -1px; border-radius: 0 6px 6px 0; }
      .steps > :not(:last-child) { border-top-right-radius: 0; border-bottom-right-radius: 0; }
      .steps > :is(:hover, :focus-visible) { z-index: 1; }
    `,
  ];

  override render() {
    return html`<div class="wrap" role="group" aria-label=${t("clock.title")}>
      <span class="row" role="timer">${icon("clock", "muted")}${this.words.moment(this.client.time)}</span>
      ${this.client.isGm ? this.#controls() : nothing}
    </div>`;
  }

  #controls() {
    const { client } = this;
    const advance = (fields: Fields<"clock.advance">) => () =>
      report(client.send("clock.advance", fields));
    const saves = client.tokens
      .flatMap(casesOf)
      .flatMap(({ next_save, paused }) => (paused ? [] : (next_save ?? [])));
    const soonest = saves.reduce((a, b) => Math.min(a, b), Infinity);
    const last = client.history.lastCommand?.events.find(({ kind }) => kind !== "undo");
    const steps = STEPS.map((unit) => button(t(`clock.${unit}`), advance({ by: `1 ${unit}` })));
    return [
      html`<span class="steps">${steps}</span>`,
      button(t("clock.next-save"), advance({ until: "next-save" }), {
        icon: "skip-forward",
        disabled: saves.length === 0,
        tip:
          saves.length > 0
            ? t("affliction.next-save", { wait: this.words.until(soonest) })
            : t("clock.no-save"),
      }),
      button(t("skip.open"), () => openSkip(client), { icon: "fast-forward" }),
      button(t("clock.undo"), () => report(client.send("history.undo", {})), {
        icon: "undo-2",
        disabled: !client.table?.view.can_undo,
        tip: last && t("clock.undo-tip", { what: describe(last, this.words).text }),
      }),
    ];
  }
}
