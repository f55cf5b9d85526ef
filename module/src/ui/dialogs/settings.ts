import { html, nothing } from "lit";
import type { Client } from "../../client/client";
import type { RuleSetView, Settings, SettingView } from "../../client/protocol";
import { changedFields } from "../forms/changed-fields";
import { openDialog } from "../forms/dialog";
import { checkField, numberField } from "../forms/fields";
import { inPlaySetting } from "../in-play";
import { t } from "../text/language";

function field({ id, title, description, type, minimum, maximum }: SettingView, draft: Settings) {
  if (type === "boolean") return checkField(title, draft, id, description);
  const limits = { min: minimum, max: maximum, fractions: type === "number", required: true };
  return numberField(title, draft, id, { ...limits, help: description });
}

/** A form built from the server's own description of its settings. */
export function openSettings(client: Client): void {
  const before = client.table?.view.settings ?? {};
  const draft = { ...before };
  const { settings, ruleSets } = client.catalog;
  const switches = [...ruleSets.values()].map(({ id, name }) => ({ id: inPlaySetting(id), name }));
  const inPlay = () => html`<fieldset>
    <legend>${t("settings.in-play")}</legend>
    <div class="pairs">${switches.map(({ id, name }) => checkField(name, draft, id))}</div>
    <small>${t("settings.in-play-help")}</small>
  </fieldset>`;
  const elsewhere = [...switches.map(({ id }) => id), ...(client.table?.view.world?.decides ?? [])];
  const groups = Map.groupBy(
    settings.filter(({ id }) => !elsewhere.includes(id)),
    ({ id }) => ruleSets.get(id.split(".")[0] ?? ""),
  );
  const group = ([ruleSet, members]: [RuleSetView | undefined, SettingView[]]) => {
    if (ruleSet && !draft[inPlaySetting(ruleSet.id)]) return nothing;
    // Settings in a row that share a description need it only once.
    const brief = members.map((one, index) =>
      one.description === members[index - 1]?.description ? { ...one, description: "" } : one,
    );
    const fields = html`<div class="settings stack">${brief.map((one) => field(one, draft))}</div>`;
    return ruleSet
      ? html`<details><summary>${t("settings.rule-set", { name: ruleSet.name })}</summary>${fields}</details>`
      : fields;
  };
  openDialog(client, {
    title: t("settings.title"),
    action: t("common.save"),
    submit() {
      const changed = changedFields(before, draft) as Settings;
      if (Object.keys(changed).length === 0) return undefined;
      return client.send("table.configure", { settings: changed });
    },
    body: () => [inPlay(), [...groups].map(group)],
  });
}
