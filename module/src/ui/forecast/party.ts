import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Client } from "../../client/client";
import type { Answer } from "../../client/commands";
import type { EntryView } from "../../client/protocol";
import { amountFields, amountOf, type Typed } from "../dialogs/amount";
import { tokenChoices } from "../dialogs/choices";
import { openDialog } from "../forms/dialog";
import { choiceField, dosesField } from "../forms/fields";
import { icon } from "../icon";
import { refusalText } from "../notices";
import { baseStyles } from "../styles";
import { counted, t } from "../text/language";
import { Asking } from "./asking";
import { cells, chance, figureStyles, headings, precision, tenths } from "./figures";
import "./forecast";
import type { Exposure } from "./forecast";

type Odds = Answer<"forecast.exposure">;

const MOST = 12;

/** An entry's odds against each of the players' tokens or, if they have none, against any. */
@customElement("vb-party-odds")
export class PartyOdds extends Asking<Map<string, Odds>> {
  static override styles = [
    baseStyles,
    figureStyles,
    css`
      th button { gap: 4px; padding: 0; border: 0; background: none; min-height: 24px; text-align: left; }
      td[colspan] { font-size: 0.9em; }
      tbody tr.more { border: 0; }
      tr.more td { padding-bottom: 12px; font-size: 1em; }
    `,
  ];

  @property({ attribute: false }) exposure!: Exposure;
  @state() private opened?: string;

  get #party() {
    const { tokens } = this.client;
    const played = tokens.filter(({ owners }) => owners?.length);
    return tokenChoices(played.length > 0 ? played : tokens);
  }

  get #shown() {
    return this.#party.slice(0, MOST);
  }

  protected question() {
    return [this.exposure, this.circumstances(...this.#shown.map(({ id }) => id))];
  }

  protected async *ask() {
    const found = new Map(this.result);
    for (const { id } of this.#shown) {
      found.set(id, await this.client.send("forecast.exposure", { ...this.exposure, token: id }));
      yield new Map(found);
    }
  }

  override render() {
    const shown = this.#shown;
    if (shown.length === 0) return html`<p class="muted">${t("forecast.nobody")}</p>`;
    const all = shown.flatMap(({ id }) => {
      const answer = this.result?.get(id);
      return answer?.ok ? answer.forecast : [];
    });
    const more = this.#party.length - shown.length;
    return html`<div class="stack" aria-busy=${this.busy}>
      <table aria-label=${t("forecast.party")}>
        ${headings(t("forecast.who"), t("forecast.resisted"), t("forecast.recovered"), t("forecast.down"), t("forecast.damage"))}
        <tbody>${shown.map(({ id, name }) => this.#row(id, name))}</tbody>
      </table>
      ${more ? html`<small>${counted("forecast.left-out", more)}</small>` : nothing}
      ${precision(all)}
    </div>`;
  }

  #row(id: string, name: string) {
    const answer = this.result?.get(id);
    if (!answer?.ok) {
      const why = answer ? refusalText(answer) : t("common.loading");
      return html`<tr><th scope="row">${name}</th><td colspan="4" class="muted">${why}</td></tr>`;
    }
    const [odds, open] = [answer.forecast, id === this.opened];
    const toggle = () => {
      this.opened = open ? undefined : id;
    };
    const shares = [odds.resisted, odds.recovered, odds.down].map((share) => chance(share, odds));
    const more = () => html`<tr class="more"><td colspan="5">
      <vb-forecast .client=${this.client} .token=${id} .exposure=${this.exposure}></vb-forecast>
    </td></tr>`;
    return html`<tr>
        <th scope="row">
          <button type="button" aria-expanded=${open} @click=${toggle}>
            ${icon(open ? "chevron-down" : "chevron-right", "muted")}${name}
          </button>
        </th>
        ${cells(...shares, tenths(odds.damage))}
      </tr>
      ${open ? more() : nothing}`;
  }
}

export const partyOdds = (client: Client, exposure: Exposure) =>
  html`<vb-party-odds .client=${client} .exposure=${exposure}></vb-party-odds>`;

/** From the catalog: against the party, or against any one token. */
export function openForecast(client: Client, entry: EntryView): void {
  const draft: { token?: string; doses?: number } = { doses: 1 };
  const typed: Typed = {};
  openDialog(client, {
    title: t("forecast.title-for", { name: entry.name }),
    action: t("forecast.action"),
    width: 520,
    staysOpen: true,
    submit: () => undefined,
    body() {
      const everyone = { none: t("forecast.the-party") };
      const who = choiceField(
        t("forecast.against"),
        draft,
        "token",
        tokenChoices(client.tokens),
        everyone,
      );
      const amount = amountOf(entry.amounts, typed);
      const exposure = { affliction: entry.id, doses: draft.doses, amount };
      const one = html`<vb-forecast .client=${client} .token=${draft.token} .exposure=${exposure}></vb-forecast>`;
      const odds = draft.token ? one : partyOdds(client, exposure);
      const missing = entry.amounts.some(
        ({ id, default: usual }) => (amount?.[id] ?? usual) === undefined,
      );
      return html`<div class="row top">${who} ${entry.dosed ? dosesField(draft) : nothing}</div>
        ${amountFields(entry.amounts, typed)} ${missing ? nothing : odds}`;
    },
  });
}
