import { css, html, LitElement } from "lit";
import { customElement, property } from "lit/decorators.js";

/** As a CSS value. The build puts the icons beside the bundle, wherever the host serves that. */
export const iconImage = (name: string) =>
  `url("${new URL(`icons/${encodeURIComponent(name)}.svg`, import.meta.url)}")`;

/** A Lucide icon in the colour of the text around it. It is decoration: label it with words. */
@customElement("vb-icon")
export class Icon extends LitElement {
  static override styles = css`
    :host {
      display: inline-block; flex: none; width: 1.15em; height: 1.15em; vertical-align: -0.2em;
      background: currentColor; mask: center / contain no-repeat; forced-color-adjust: none;
    }
  `;

  @property() name = "";

  override willUpdate() {
    this.style.maskImage = iconImage(this.name);
  }
}

export const icon = (name: string, tone = "") =>
  html`<vb-icon name=${name} class=${tone} aria-hidden="true"></vb-icon>`;

const KIND_ICONS: Record<string, string> = {
  disease: "biohazard",
  drug: "pill",
  hazard: "triangle-alert",
  poison: "flask-conical",
  venom: "bug",
};

export const kindIcon = (kind: string) => icon(KIND_ICONS[kind] ?? "flask-round", "poison");
