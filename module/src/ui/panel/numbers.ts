import { html, nothing } from "lit";
import { healthBar } from "../meter";
import { label, t } from "../text/language";
import { type Section, section } from "./section";

const tagList = (title: string, texts: string[]) => {
  const tags = texts.map((text) => html`<span class="tag">${text}</span>`);
  return section(title, tags.length > 0 ? [html`<li class="wrap">${tags}</li>`] : []);
};

export const health: Section = ({ token }) =>
  token.health
    ? html`<div class="health row">
        ${healthBar(token.health)}<span>${t("panel.health", { ...token.health })}</span>
        <slot name="health"></slot>
      </div>`
    : nothing;

export const wounds: Section = ({ token }) =>
  tagList(
    t("panel.wounds"),
    Object.entries(token.wounds ?? {})
      .filter(([, count]) => count > 0)
      .map(([level, count]) => t("common.held", { name: label("wound", level), count })),
  );

export const stats: Section = ({ token }) =>
  tagList(
    t("panel.stats"),
    Object.entries(token.stats ?? {}).map(([stat, value]) => {
      const usual = token.sheet?.stats[stat] ?? value;
      const key = usual === value ? "panel.stat" : "panel.changed-stat";
      return t(key, { name: label("stat", stat), value, usual });
    }),
  );

export const traits: Section = ({ token }) =>
  tagList(
    t("panel.traits"),
    (token.traits ?? []).map((trait) => label("trait", trait).replace(":", ": ")),
  );
