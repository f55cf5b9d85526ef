import { html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Answer, Fields } from "../../client/commands";
import type { SkipOdds } from "../../client/protocol";
import { icon } from "../icon";
import { refusalText } from "../notices";
import { baseStyles } from "../styles";
import { counted, t } from "../text/language";
import { Asking } from "./asking";
import { cells, chance, figureStyles, headings, precision, roughly, tenths } from "./figures";

const MOST = 30;
const LIKELY = 0.5;

/** Who may go down in a skip that has not been made. */
@customElement("vb-skip-preview")
export class SkipPreview extends Asking<Answer<"forecast.skip">> {
  static override styles = [baseStyles, figureStyles];

  @property({ attribute: false }) skip!: Fields<"forecast.skip">;

  protected question() {
    return [this.skip, this.client.table?.seq];
  }

  protected async *ask() {
    yield await this.client.send("forecast.skip", this.skip);
  }

  override render() {
    return html`<div class="stack" role="status" aria-busy=${this.busy}>${this.#body()}</div>`;
  }

  #body() {
    const { result } = this;
    if (!result) return html`<small>${t("common.loading")}</small>`;
    if (!result.ok) return html`<p class="bad">${refusalText(result)}</p>`;
    const { tokens, left_out } = result;
    if (tokens.length === 0) return html`<p>${t("forecast.quiet")}</p>`;
    const likely = tokens.filter(({ down }) => down >= LIKELY).length;
    const warning = html`<p class="row warn">
      ${icon("triangle-alert")}${counted("forecast.likely", likely)}
    </p>`;
    const more = left_out + Math.max(0, tokens.length - MOST);
    return html`${likely ? warning : html`<p>${t("forecast.unlikely")}</p>`}
      <table aria-label=${t("forecast.preview")}>
        ${headings(t("forecast.who"), t("forecast.down"), t("forecast.down-after"), t("forecast.damage"))}
        <tbody>${tokens.slice(0, MOST).map((odds) => this.#row(odds))}</tbody>
      </table>
      ${more ? html`<small>${counted("forecast.left-out", more)}</small>` : nothing}
      ${precision(tokens)} <small>${t("forecast.no-dice")}</small>`;
  }

  #row(odds: SkipOdds) {
    const after = odds.down_after === undefined ? "" : roughly(this.client, odds.down_after);
    return html`<tr>
      <th scope="row">${odds.name}</th>${cells(chance(odds.down, odds), after, tenths(odds.damage))}
    </tr>`;
  }
}
