import { css, html, nothing } from "lit";
import type { Client } from "../../client/client";
import type { Forecast, ForecastPoint } from "../../client/protocol";
import { t } from "../text/language";
import { percent, roughly } from "./figures";

/** How many moments a screen reader is told of. */
const SPOKEN = 6;

/** Each outcome has a pattern as well as a colour. */
export const chartStyles = css`
  .plot, .swatch {
    position: relative; border: 1px solid var(--vb-muted); background: var(--vb-sunken);
    forced-color-adjust: none; print-color-adjust: exact;
  }
  .plot { height: 104px; }
  .plot > div { position: absolute; inset: 0; }
  .swatch { flex: none; width: 14px; height: 14px; }
  .resisted {
    background: radial-gradient(var(--vb-text) 1px, transparent 1.5px) 0 0 / 6px 6px
      color-mix(in srgb, var(--vb-muted) 30%, var(--vb-sunken));
  }
  .recovered {
    background: repeating-linear-gradient(135deg, var(--vb-good) 0 2px, transparent 2px 6px)
      color-mix(in srgb, var(--vb-good) 20%, var(--vb-sunken));
  }
  .down { background: var(--vb-bad); }
  figure { display: grid; grid-template-columns: auto 1fr; gap: 2px 4px; margin: 0; }
  .axis { display: flex; justify-content: space-between; gap: 8px; line-height: 1.1; }
  .axis.shares { flex-direction: column; align-items: end; }
  .axis.times { grid-column: 2; }
`;

export const swatch = (outcome: string) => html`<span class="swatch ${outcome}"></span>`;

/** Where things stand as time passes: down from the top, and the rest from the bottom. */
export function chart(client: Client, { timeline }: Forecast) {
  const last = timeline.at(-1)?.time;
  if (last === undefined) return nothing;
  // The last moment needs some width too.
  const x = (time?: number) => (time === undefined ? 100 : (time / (last || 1)) * 94);
  const layer = (outcome: string, edge: number, y: (point: ForecastPoint) => number) => {
    const steps = timeline.flatMap((point, index) =>
      [point.time, timeline[index + 1]?.time].map((time) => `${x(time)}% ${y(point) * 100}%`),
    );
    const outline = `clip-path: polygon(0 ${edge}%, ${steps.join(", ")}, 100% ${edge}%)`;
    return html`<div class=${outcome} .style=${outline}></div>`;
  };
  const sentence = ({ time, resisted, recovered, down }: ForecastPoint) =>
    t("forecast.moment", {
      when: time ? t("forecast.after", { length: roughly(client, time) }) : t("forecast.at-once"),
      resisted: percent(resisted),
      recovered: percent(recovered),
      down: percent(down),
      afflicted: percent(Math.max(0, 1 - resisted - recovered - down)),
    });
  const stride = Math.ceil(timeline.length / SPOKEN);
  const spoken = timeline.filter((_, index) => (timeline.length - 1 - index) % stride === 0);
  const ends = last ? [t("forecast.now"), roughly(client, last)] : [t("forecast.at-once")];
  return html`<figure aria-label=${t("forecast.chart")}>
    <small class="axis shares" aria-hidden="true">
      <span>${percent(1)}</span><span>${percent(0)}</span>
    </small>
    <div class="plot" aria-hidden="true">
      ${layer("recovered", 100, (point) => 1 - point.resisted - point.recovered)}
      ${layer("resisted", 100, (point) => 1 - point.resisted)}
      ${layer("down", 0, (point) => point.down)}
    </div>
    <small class="axis times" aria-hidden="true">${ends.map((end) => html`<span>${end}</span>`)}</small>
    <ol class="unseen">${spoken.map((point) => html`<li>${sentence(point)}</li>`)}</ol>
  </figure>`;
}
