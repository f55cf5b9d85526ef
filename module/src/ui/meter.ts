import { css, html, LitElement } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Health } from "../client/protocol";

/** A bar in the colour of its text. It is decoration: give the numbers in words too. */
@customElement("vb-meter")
export class Meter extends LitElement {
  static override styles = css`
    :host { display: block; height: 6px; border-radius: 4px; background: var(--vb-sunken); }
    div { width: var(--filled); height: 100%; border-radius: inherit; background: currentColor; }
    @media (forced-colors: active) { :host { outline: 1px solid; } div { background: CanvasText; } }
    @media (prefers-reduced-motion: no-preference) { div { transition: width var(--meter-glide, 0.4s); } }
  `;

  @property({ type: Number }) share = 0;

  override render() {
    this.style.setProperty("--filled", `${100 * Math.min(1, this.share || 0)}%`);
    return html`<div></div>`;
  }
}

export const meter = (share: number, tone: string) =>
  html`<vb-meter .share=${share} class=${tone} aria-hidden="true"></vb-meter>`;

export function healthBar({ value, max }: Health) {
  const share = value / max;
  return meter(share, share > 0.5 ? "good" : share > 0.25 ? "warn" : "bad");
}
