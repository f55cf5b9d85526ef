import { html, nothing } from "lit";
import type { TokenView } from "../../client/protocol";
import { belongs, ruleSetsInPlay } from "../in-play";
import { healthBar, meter } from "../meter";
import { counted, label, t } from "../text/language";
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

/** More stats than this are several games' worth, and wait to be asked for. */
const FEW = 8;

/** Such a stat only says how another is made up, and shows in a save's sum where it matters. */
const PART = /_(item|circumstance|status)_(bonus|penalty)/;

const statsOf = (token: TokenView) =>
  Object.entries(token.stats ?? {}).map(([id, value]) => ({
    id,
    name: label("stat", id),
    value,
    usual: token.sheet?.stats[id] ?? value,
  }));

export const changedStats: Section = ({ token }) =>
  tagList(
    t("panel.changed-stats"),
    statsOf(token)
      .filter(({ value, usual }) => value !== usual)
      .map(
        (stat) =>
          html`<span class="tag changed ${stat.value < stat.usual ? "bad" : "good"}">${t("panel.changed-stat", stat)}</span>`,
      ),
  );

export const stats: Section = ({ client, token }) => {
  const all = statsOf(token).filter(({ id }) => belongs(client, "stats", id) && !PART.test(id));
  const tags = (some: typeof all) =>
    some.map((stat) => html`<span class="tag">${t("panel.stat", stat)}</span>`);
  if (all.length <= FEW) return tagList(t("panel.stats"), tags(all));
  const games = Map.groupBy(
    all,
    ({ id }) => ruleSetsInPlay(client).find(({ stats }) => stats.includes(id))?.name,
  );
  const game = ([name, some]: [string | undefined, typeof all]) =>
    html`<small>${name ?? t("editor.stats.title")}</small><div class="wrap">${tags(some)}</div>`;
  return section(t("panel.stats"), [
    html`<li>
      <details>
        <summary>${counted("panel.more-stats", all.length)}</summary>
        <div class="stack">${[...games].map(game)}</div>
      </details>
    </li>`,
  ]);
};

export const traits: Section = ({ token }) =>
  tagList(
    t("panel.traits"),
    (token.traits ?? []).map(
      (trait) => html`<span class="tag">${label("trait", trait).replace(":", ": ")}</span>`,
    ),
  );
