import { html, nothing } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { TokenView } from "../../client/protocol";
import { icon, iconImage } from "../../ui/icon";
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

/** A row of icons in one element. `more` counts those that there is no room for. */
function badge(look: string, icons: string[], more = 0) {
  const style = {
    "background-image": icons.map(iconImage).join(),
    "--count": icons.length + (more ? 1 : 0),
  };
  return html`<span class="badge ${look}" style=${styleMap(style)} data-more=${more || nothing}></span>`;
}

function conditionBadge({ conditions }: TokenView, words: Wording) {
  if (conditions.length === 0) return nothing;
  const shown = conditions.slice(0, conditions.length > MOST_BADGES ? MOST_BADGES - 1 : undefined);
  const icons = shown.map((condition) => words.conditionIcon(condition));
  return badge("conditions", icons, conditions.length - shown.length);
}

function afflictionBadge(token: TokenView) {
  if (contagious(token)) return badge("left", ["radio"]);
  return token.afflictions?.length ? badge("left poison", ["biohazard"]) : nothing;
}

export function tokenFace(token: TokenView, words: Wording) {
  return html`
    <span
      class="disc"
      style=${styleMap({ "--color": token.color ?? DEFAULT_COLOR })}
      data-initials=${token.hidden ? nothing : initials(token.name)}
    >${token.hidden ? icon("eye-off") : nothing}</span>
    ${conditionBadge(token, words)} ${afflictionBadge(token)}
    ${coated(token) ? badge("right poison", ["droplet"]) : nothing}
    ${token.health ? healthBar(token.health) : nothing}
    <span class="name">${token.name}</span>
  `;
}
