import { html, nothing } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { TokenView } from "../../client/protocol";
import { icon } from "../../ui/icon";
import { healthBar } from "../../ui/meter";
import { t } from "../../ui/text/language";
import type { Wording } from "../../ui/text/wording";

export const DEFAULT_COLOR = "#6b7f99";
const MOST_BADGES = 4;

function initials(name: string): string {
  const [first = "", ...rest] = name.trim().split(/\s+/);
  const last = rest.at(-1) ?? "";
  return `${[...first][0] ?? ""}${/^\d{1,2}$/.test(last) ? last : ([...last][0] ?? "")}`;
}

const coated = (token: TokenView) => token.weapons?.some((weapon) => weapon.coating);

const contagious = (token: TokenView) => token.afflictions?.some((one) => one.contagious);

/** In words, all that the face shows. */
export function tokenLabel(token: TokenView, words: Wording, hasTurn = false): string {
  const parts = [
    token.name,
    hasTurn && t("map.turn"),
    token.health && t("panel.health", { ...token.health }),
    ...token.conditions.map((condition) => words.condition(condition)),
    ...(token.afflictions ?? []).map(({ name }) => t("map.afflicted", { name })),
    contagious(token) && t("map.contagious"),
    coated(token) && t("map.coated"),
    token.hidden && t("panel.hidden"),
  ];
  return parts.filter(Boolean).join(", ");
}

function badges({ conditions }: TokenView, words: Wording) {
  const shown = conditions.slice(0, conditions.length > MOST_BADGES ? MOST_BADGES - 1 : undefined);
  const rest = conditions.length - shown.length;
  return html`<span class="badges">
    ${shown.map((condition) => html`<span class="badge warn">${icon(words.conditionIcon(condition))}</span>`)}
    ${rest > 0 ? html`<span class="badge warn" data-more=${rest}></span>` : nothing}
  </span>`;
}

export function tokenFace(token: TokenView, words: Wording) {
  const mark = (look: string, glyph: string) =>
    html`<span class="badge ${look}">${icon(glyph)}</span>`;
  const afflicted: [string, string] = contagious(token)
    ? ["left contagious", "radio"]
    : ["left poison", "biohazard"];
  return html`
    <span
      class="disc"
      style=${styleMap({ "--color": token.color ?? DEFAULT_COLOR })}
      data-initials=${token.hidden ? nothing : initials(token.name)}
    >${token.hidden ? icon("eye-off") : nothing}</span>
    ${badges(token, words)}
    ${token.afflictions?.length ? mark(...afflicted) : nothing}
    ${coated(token) ? mark("right poison", "droplet") : nothing}
    ${token.health ? healthBar(token.health) : nothing}
    <span class="name">${token.name}</span>
  `;
}
