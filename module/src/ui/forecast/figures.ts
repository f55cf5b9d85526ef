import { css, html, nothing } from "lit";
import type { Client } from "../../client/client";
import type { Forecast } from "../../client/protocol";
import { counted, remarks, t } from "../text/language";
import { formatLength } from "../text/time";

type Sampling = Pick<Forecast, "samples" | "margin" | "cut_short">;

const ROUNDING = 1e-9;
/** Halves go to the even side, or 68.5% and 31.5% would make 101%. */
const WHOLE = new Intl.NumberFormat("en", { maximumFractionDigits: 0, roundingMode: "halfEven" });

/** Never rounded to certain or impossible, unless it is. */
export function percent(share: number): string {
  const whole = Number(WHOLE.format(Number((share * 100).toFixed(6))));
  if (whole === 0 && share > ROUNDING) return t("forecast.nearly-none");
  if (whole === 100 && share < 1 - ROUNDING) return t("forecast.nearly-all");
  return t("forecast.percent", { whole });
}

/** As `percent`, and marked if it was sampled. */
export const chance = (share: number, { samples }: Sampling) =>
  samples ? t("forecast.about", { figure: percent(share) }) : percent(share);

export const tenths = (amount: number) => amount.toFixed(1);

/** A mean time, to no more than two units. */
export function roughly(client: Client, seconds: number): string {
  const settings = client.table?.view.settings ?? {};
  const round = Number(settings.round);
  const grains = [
    [365 * 86400, 86400],
    [86400, 3600],
    [3600, 60],
    [600, 60],
  ] as const;
  const grain = grains.find(([from]) => seconds >= from)?.[1] ?? round;
  const rounded = Math.round(seconds / grain) * grain;
  return rounded ? formatLength(rounded, settings) : t("forecast.at-once");
}

/** Says whether some figures are exact and, if not, how far the worst may be off. */
export function precision(all: Sampling[]) {
  const [worst] = all.toSorted((a, b) => (b.margin ?? 0) - (a.margin ?? 0));
  if (!worst) return nothing;
  if (!worst.samples) return html`<small>${t("forecast.exact")}</small>`;
  const points = Math.round((worst.margin ?? 0) * 100);
  const cut = all.some(({ cut_short }) => cut_short) && t("forecast.cut-short");
  return html`<small>${remarks(counted("forecast.sampled", worst.samples, { points }), cut)}</small>`;
}

export const headings = (...texts: string[]) =>
  html`<thead><tr>${texts.map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>`;

export const cells = (...texts: string[]) => texts.map((text) => html`<td>${text}</td>`);

export const figureStyles = css`
  table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
  th, td { padding: 4px 0 4px 8px; text-align: right; font-weight: 400; white-space: nowrap; }
  tr > :first-child, td[colspan] { text-align: left; white-space: normal; }
  tr > :first-child { padding-left: 0; }
  thead th { font-size: 0.85em; color: var(--vb-muted); }
  tbody tr { border-top: 1px solid var(--vb-line); }
  [aria-busy="true"] { color: var(--vb-muted); }
`;
