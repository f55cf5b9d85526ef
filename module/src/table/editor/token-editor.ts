import { html, nothing } from "lit";
import type { Client } from "../../client/client";
import type { RuleSetView, Sheet, TokenView } from "../../client/protocol";
import { randomId } from "../../client/random-id";
import { changedFields } from "../../ui/forms/changed-fields";
import { openDialog } from "../../ui/forms/dialog";
import { checkField, choiceField, numberField, textField } from "../../ui/forms/fields";
import { ruleSetsInPlay } from "../../ui/in-play";
import { label, t } from "../../ui/text/language";
import { freeSquares } from "../map/layout";
import { knownPlayers } from "../players";
import { type Draft, draftOf, newToken, sheetOf } from "./draft";
import { rows } from "./rows";

/** Suggestions only: a trait is any word. */
const TRAITS = [
  "advantage:poison",
  "armoured",
  "beast",
  "better-critical-failure:fortitude",
  "better-success:fortitude",
  "breathless",
  "construct",
  "dead",
  "disadvantage:poison",
  "exerting",
  "gas-mask",
  "gloved",
  "gnome",
  "holding-breath",
  "immune:disease",
  "immune:poison",
  "not-humanoid",
  "resistant:poison",
  "resting",
  "save-bonus:1d4",
  "save-penalty:1d4",
  "undead",
  "vampire",
];

const STAT_LIMITS = { min: -1000, max: 1000 };

/** A field for each stat of each rule set in play. Several rule sets start folded away. */
function usualStats(client: Client, { usual }: Draft) {
  const ruleSets = ruleSetsInPlay(client);
  const field = (stat: string) => numberField(label("stat", stat), usual, stat, STAT_LIMITS);
  const group = ({ name, stats }: RuleSetView) => html`<details ?open=${ruleSets.length === 1}>
    <summary>${name}</summary>
    <div class="numbers">${stats.map(field)}</div>
  </details>`;
  return html`<fieldset class="stack">
    <legend class="caption">${t("panel.stats")}</legend>
    ${ruleSets.map(group)}
    <small>${t("editor.stats-help")}</small>
  </fieldset>`;
}

function conditionFields({ catalog }: Client, row: Draft["conditions"][number]) {
  const all = [...catalog.conditions.values()].sort((a, b) => a.name.localeCompare(b.name));
  const grades = (catalog.conditions.get(row.id ?? "")?.grades ?? [])
    .map(String)
    .map((id) => ({ id, name: label("grade", id) }));
  const none = { bare: true, none: t("editor.no-grade") };
  return [
    choiceField(t("editor.condition"), row, "id", all, { bare: true, none: t("common.choose") }),
    grades.length > 0 ? choiceField(t("editor.grade"), row, "grade", grades, none) : nothing,
  ];
}

/** A new token starts at full health, so it is asked for only once. */
function fields(client: Client, draft: Draft, isNew = false) {
  const word = (text: string, suggestions?: string[]) => (row: { name: string }) =>
    textField(text, row, "name", { bare: true, placeholder: text, suggestions });
  const blank = () => ({ name: "" });
  const health = { min: 0, max: 1e9, fractions: true, required: true };
  const stat = (row: Draft["stats"][number]) => [
    word(t("editor.stat"))(row),
    numberField(t("editor.stat-value", { name: label("stat", row.name) }), row, "value", {
      bare: true,
      ...STAT_LIMITS,
      required: row.name !== "",
    }),
  ];
  return html`
    ${textField(t("editor.name"), draft, "name", { required: true })}
    <div class="row top">
      ${isNew ? nothing : numberField(t("editor.health"), draft, "value", health)}
      ${numberField(t(isNew ? "editor.health" : "editor.max-health"), draft, "max", health)}
      ${textField(t("editor.color"), draft, "color", { type: "color" })}
    </div>
    ${checkField(t("panel.hidden"), draft, "hidden")}
    ${rows("owners", draft.owners, blank, word(t("editor.owner"), knownPlayers(client)))}
    ${rows("weapons", draft.weapons, () => ({ id: randomId(), name: "" }), word(t("editor.weapon")))}
    ${usualStats(client, draft)}
    ${rows("stats", draft.stats, blank, stat)}
    ${rows(
      "conditions",
      draft.conditions,
      () => ({}),
      (row) => conditionFields(client, row),
    )}
    ${rows("traits", draft.traits, blank, word(t("editor.trait"), TRAITS))}
  `;
}

const sync = (client: Client, id: string, sheet: Partial<Sheet>) =>
  client.send("token.sync", { tokens: [{ ...sheet, id } as Sheet] });

export function openNewToken(client: Client, added: (id: string) => void): void {
  const token = newToken(ruleSetsInPlay(client), client.tokens.length);
  const draft = draftOf(token, client.catalog);
  openDialog(client, {
    title: t("editor.add"),
    action: t("editor.add"),
    body: () => fields(client, draft, true),
    async submit() {
      draft.value = draft.max;
      const position = freeSquares(client.tokens).next().value;
      const reply = await sync(client, token.id, { ...sheetOf(draft, client.catalog), position });
      if (reply.ok) added(token.id);
      return reply;
    },
  });
}

export function openEditor(client: Client, token: TokenView): void {
  const draft = draftOf(token, client.catalog);
  const before = sheetOf(draft, client.catalog);
  // A token with no health yet is shown with some, which saving should then give it.
  before.health = token.health && before.health;
  openDialog(client, {
    title: t("editor.edit", { name: token.name }),
    action: t("common.save"),
    body: () => fields(client, draft),
    submit() {
      const changes = changedFields(before, sheetOf(draft, client.catalog));
      // A sync would bring back a token that another GM has just removed.
      const worthSending = client.token(token.id) && Object.keys(changes).length > 0;
      return worthSending ? sync(client, token.id, changes) : undefined;
    },
  });
}
