import { html, nothing } from "lit";
import { ruleSetId } from "../../client/catalog";
import type { Condition } from "../../client/protocol";
import { iconButton } from "../buttons";
import { casesOf } from "../cases";
import { icon } from "../icon";
import { report } from "../notices";
import { known, remarks, t } from "../text/language";
import { type Section, type Subject, section } from "./section";

function item({ client, token, words }: Subject, condition: Condition) {
  const name = words.condition(condition);
  const among = (conditions: Condition[]) => conditions.some(({ id }) => id === condition.id);
  const sources = casesOf(token).filter((source) => among(source.conditions));
  const dismissible = client.isGm && sources.length > 0;
  const dismiss = () =>
    report(client.send("condition.dismiss", { token: token.id, condition: condition.id }));
  const meaning = remarks(
    client.catalog.conditions.get(condition.id)?.meaning,
    // Rule sets share a few conditions, and one may give more weight to it than the others do.
    ...new Set(
      sources.map(({ entry }) => known("meaning-in", `${ruleSetId(entry)}-${condition.id}`)),
    ),
    among(token.sheet?.conditions ?? []) && t("condition.by-hand"),
  );
  return html`<li class="row top">
    ${icon(words.conditionIcon(condition), "warn")}
    <div class="grow"><strong>${name}</strong><small>${meaning}</small></div>
    ${dismissible ? iconButton("x", t("condition.dismiss", { name }), dismiss) : nothing}
  </li>`;
}

export const conditions: Section = (subject) =>
  section(
    t("panel.conditions"),
    subject.token.conditions.map((condition) => item(subject, condition)),
    t("panel.no-conditions"),
  );
