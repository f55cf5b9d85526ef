import { html, nothing } from "lit";
import { healthBar, meter } from "../meter";
import { label, t } from "../text/language";
import { type Section, section } from "./section";

const tagList = (title: string, tags: unknown[]) =>
  section(title, tags.length > 0 ? [html`<li class="wrap">${tags}</li>`] : []);

export const health: Section = ({ token }) =>
  token.health
    ? html`<div class="health row">
        ${healthBar(token.health)}<span>${t("panel.health", { ...token.health })}</span>
        <slot name="health"></slot>
      </div>`
    : nothing;

export const reserves: Section = ({ token }) =>
  Object.entries(token.reserves ?? {}).map(
    ([id, { value, max }]) => html`<div class="health row">
      ${meter(value / max, "muted")}
      <span>${t("panel.reserve", { name: label("reserve", id), value, max })}</span>
    </div>`,
  );

/** Those that an affliction has changed come first, and stand out. */
export const stats: Section = ({ token }) => {
  const all = Object.entries(token.stats ?? {}).map(([stat, value]) => ({
    name: label("stat", stat),
    value,
    usual: token.sheet?.stats[stat] ?? value,
  }));
  all.sort((a, b) => Number(a.value === a.usual) - Number(b.value === b.usual));
  const tag = (stat: (typeof all)[number]) =>
    stat.value === stat.usual
      ? html`<span class="tag">${t("panel.stat", stat)}</span>`
      : html`<span class="tag changed ${stat.value < stat.usual ? "bad" : "good"}">${t("panel.changed-stat", stat)}</span>`;
  return tagList(t("panel.stats"), all.map(tag));
};

export const traits: Section = ({ token }) =>
  tagList(
    t("panel.traits"),
    (token.traits ?? []).map(
      (trait) => html`<span class="tag">${label("trait", trait).replace(":", ": ")}</span>`,
    ),
  );
