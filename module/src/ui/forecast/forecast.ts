import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Answer, Fields, Without } from "../../client/commands";
import type { Forecast } from "../../client/protocol";
import { othersThan } from "../dialogs/choices";
import { choiceField } from "../forms/fields";
import { refusalText } from "../notices";
import { baseStyles } from "../styles";
import { listOf, t } from "../text/language";
import { Asking } from "./asking";
import { chart, chartStyles, swatch } from "./chart";
import { cells, chance, figureStyles, headings, precision, roughly, tenths } from "./figures";

/** An entry that a token might meet, saved or not, and how much of it. */
export type Exposure = Without<Fields<"forecast.exposure">, "token">;

type Odds = Answer<"forecast.exposure">;

interface Result {
  untreated: Odds;
  treated: [treatment: string, odds: Odds][];
}

const FIGURES = ["resisted", "recovered", "down", "damage", "duration"] as const;
const alike = (one: Forecast, other: Forecast) =>
  FIGURES.every((figure) => Math.abs((one[figure] ?? 0) - (other[figure] ?? 0)) < 1e-4);

/** One token's odds: a chart, its figures, and what each treatment would change. */
@customElement("vb-forecast")
export class TokenForecast extends Asking<Result> {
  static override styles = [
    baseStyles,
    figureStyles,
    chartStyles,
    css`
      summary { width: fit-content; color: var(--vb-muted); cursor: pointer; }
      details > div { margin-top: 8px; }
      .key { display: grid; grid-template-columns: repeat(auto-fill, minmax(125px, 1fr)); gap: 4px 14px; }
      .key li { gap: 6px; white-space: nowrap; }
      table { font-size: 0.92em; }
      tbody th small { display: block; }
    `,
  ];

  @property() token = "";
  /** Give this, or else `running`. */
  @property({ attribute: false }) exposure?: Exposure;
  /** The id of an entry that the token has. The forecast is then folded until it is wanted. */
  @property() running = "";
  @state() private unfolded = false;
  readonly #helper: { by?: string } = {};

  protected question() {
    if (!(this.exposure || this.unfolded)) return undefined;
    return [this.exposure, this.running, this.circumstances(this.token, this.#helper.by)];
  }

  protected async *ask() {
    const { client, token, exposure, running } = this;
    const send = (help = {}): Promise<Odds> =>
      exposure
        ? client.send("forecast.exposure", { ...exposure, token, ...help })
        : client.send("forecast.affliction", { token, affliction: running, ...help });
    const result: Result = { untreated: await send(), treated: [] };
    // Old rows stay until the new ones are all in, so that nothing jumps.
    const earlier = this.result?.treated ?? [];
    yield { ...result, treated: earlier };
    for (const treatment of result.untreated.ok ? result.untreated.treatments : []) {
      result.treated.push([treatment, await send({ treatment, ...this.#helper })]);
      yield { ...result, treated: earlier.length > 0 ? earlier : result.treated };
    }
    yield result;
  }

  override render() {
    const body = html`<div class="stack" aria-busy=${this.busy}>${this.#body()}</div>`;
    if (this.exposure) return body;
    const toggled = (event: Event) => {
      this.unfolded = (event.target as HTMLDetailsElement).open;
    };
    return html`<details @toggle=${toggled}>
      <summary>${t("forecast.title")}</summary>${this.unfolded ? body : nothing}
    </details>`;
  }

  #body() {
    if (!this.result) return html`<small>${t("common.loading")}</small>`;
    const { untreated, treated } = this.result;
    if (!untreated.ok) return html`<p class="muted">${refusalText(untreated)}</p>`;
    const odds = untreated.forecast;
    const line = (outcome: "resisted" | "recovered" | "down" | "lingers") => html`<li class="row">
      ${swatch(outcome)}<span class="grow">${t(`forecast.${outcome}`)}</span>
      <strong>${chance(odds[outcome], odds)}</strong>
    </li>`;
    const ill = html`<li class="row">${swatch("")}${t("forecast.afflicted")}</li>`;
    const { duration } = odds;
    const all = treated.flatMap(([, answer]) => (answer.ok ? answer.forecast : []));
    return html`${chart(this.client, odds)}
      <ul class="key">
        ${this.exposure || odds.resisted ? line("resisted") : nothing}
        ${line("recovered")} ${line("down")} ${odds.lingers > 1e-9 ? line("lingers") : ill}
      </ul>
      <p>
        ${t("forecast.mean-damage", { damage: tenths(odds.damage) })}
        ${duration ? t(this.exposure ? "forecast.mean-duration" : "forecast.mean-time-left", { length: roughly(this.client, duration) }) : nothing}
      </p>
      ${this.#treatments(odds, treated)} ${precision([odds, ...all])}`;
  }

  #treatments(odds: Forecast, treated: Result["treated"]) {
    const { client, words } = this;
    const idle = treated.filter(([, answer]) => answer.ok && alike(answer.forecast, odds));
    const row = (name: string, one: Forecast) => {
      const lasts = one.duration && t("forecast.lasts", { length: roughly(client, one.duration) });
      const well = Math.max(0, 1 - one.down - one.lingers);
      return html`<tr>
        <th scope="row">${name}${lasts ? html`<small>${lasts}</small>` : nothing}</th>
        ${cells(chance(well, one), chance(one.down, one), tenths(one.damage))}
      </tr>`;
    };
    const rows = treated.flatMap((one) =>
      one[1].ok && !idle.includes(one) ? row(words.treatment(one[0]), one[1].forecast) : [],
    );
    const table = html`<table aria-label=${t("forecast.treatments")}>
      ${headings(t("forecast.treatment"), t("forecast.well"), t("forecast.down"), t("forecast.damage"))}
      <tbody>${row(t("forecast.untreated"), odds)} ${rows}</tbody>
    </table>`;
    const remark = (key: "forecast.no-change" | "forecast.unable", some: Result["treated"]) =>
      some.length > 0
        ? html`<small>${t(key, { names: listOf(some.map(([id]) => words.treatment(id))) })}</small>`
        : nothing;
    const helped = treated.some(([id]) => client.catalog.treatments.get(id)?.needs?.length);
    const helper = choiceField(
      t("treat.helper"),
      this.#helper,
      "by",
      othersThan(client, this.token),
      {
        none: t("treat.no-helper"),
        changed: () => this.requestUpdate(),
      },
    );
    const refused = treated.filter(([, answer]) => !answer.ok);
    return html`${rows.length > 0 ? table : nothing} ${remark("forecast.no-change", idle)}
      ${remark("forecast.unable", refused)} ${helped ? helper : nothing}`;
  }
}
