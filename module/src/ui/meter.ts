import { html } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { Health } from "../client/protocol";

/** A bar in the colour of its `tone`. It is decoration: give the numbers in words too. */
export function meter(share: number, tone: string) {
  const filled = `${100 * Math.max(0, Math.min(1, share || 0))}% 100%`;
  return html`<span class="meter ${tone}" style=${styleMap({ "background-size": filled })}></span>`;
}

export function healthBar({ value, max }: Health) {
  const share = value / max;
  return meter(share, share > 0.5 ? "good" : share > 0.25 ? "warn" : "bad");
}
