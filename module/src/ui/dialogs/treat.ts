import { html, nothing } from "lit";
import type { Client } from "../../client/client";
import type { Fields } from "../../client/commands";
import type { TokenView, TreatmentEntry } from "../../client/protocol";
import { casesOf } from "../cases";
import { openDialog } from "../forms/dialog";
import { choiceField, numberField } from "../forms/fields";
import { belongs, ruleSetsInPlay } from "../in-play";
import { t } from "../text/language";
import { labelled, tokenChoices } from "./choices";

type Treatment = Fields<"affliction.treat">;

/** The treatments that would do something for a token, as far as the viewer knows. */
export const helpful = (token?: TokenView): string[] =>
  casesOf(token).flatMap((one) => one.treatments);

/** A player's helper must hold the remedy, and have the stats that a treatment rolls. */
export const canGive = (client: Client, treatment?: TreatmentEntry, helper?: TokenView): boolean =>
  client.isGm ||
  ((!treatment?.remedy || !!helper?.remedies?.some((one) => one.treatment === treatment.id)) &&
    (treatment?.needs ?? []).every((stat) => stat in (helper?.stats ?? {})));

/** With no affliction given, the treatment goes to whatever it can help, known or not. */
export function openTreat(client: Client, given: Partial<Treatment>): void {
  const draft = { ...given };
  const { treatments } = client.catalog;
  const steered = () => client.isGm && draft.treatment === "first-aid";
  const ranked = () => treatments.get(draft.treatment ?? "")?.ranked;
  const offered = (treatment: TreatmentEntry) => {
    const [patient, helper] = [client.token(draft.token), client.token(draft.by)];
    const helps = treatment.id === given.treatment || helpful(patient).includes(treatment.id);
    // The stats on a sheet show which games it is for.
    const stats = (client.isGm ? patient : helper)?.stats ?? {};
    const games = ruleSetsInPlay(client).filter((one) => one.stats.some((stat) => stat in stats));
    const fits = belongs(client, "treatments", treatment.id, games);
    if (client.isGm) return helps || (!!treatment.grants && fits);
    // A player may also try what their helper has or can do, against something unknown.
    return canGive(client, treatment, helper) && (helps || fits || !!treatment.remedy);
  };
  openDialog(client, {
    title: t("treat.title"),
    action: t("treat.action"),
    submit: () =>
      client.send("affliction.treat", {
        ...(draft as Treatment),
        ...(draft.token === given.token ? {} : { affliction: undefined, case: undefined }),
        changes: steered() ? draft.changes : undefined,
        rank: ranked() ? draft.rank : undefined,
      }),
    body() {
      const patient = choiceField(t("treat.patient"), draft, "token", tokenChoices(client.tokens));
      const helpers = tokenChoices(client.tokens.filter((token) => token.owned));
      const none = client.isGm ? t("treat.no-helper") : undefined;
      const helper = choiceField(t("treat.helper"), draft, "by", helpers, { none });
      const known = helpful(client.token(draft.token));
      const choices = [...treatments.values()]
        .filter(offered)
        .sort((a, b) => Number(known.includes(b.id)) - Number(known.includes(a.id)))
        .map((one) => ({
          ...one,
          group: t(known.includes(one.id) ? "treat.helps" : "treat.others"),
        }));
      const help = (choices.length === 1 ? choices[0] : treatments.get(draft.treatment ?? ""))
        ?.meaning;
      const treatment = choiceField(t("treat.treatment"), draft, "treatment", choices, { help });
      const changes = labelled("treat-changes", ["duration", "virulence"]);
      const usual = { none: t("treat-changes.damage") };
      return html`
        <div class="row top">${patient} ${helper}</div>
        ${!client.isGm && draft.by !== draft.token ? html`<small>${t("treat.reach")}</small>` : nothing}
        ${treatment}
        ${ranked() ? numberField(t("treat.rank"), draft, "rank", { min: 1, max: 10 }) : nothing}
        ${steered() ? choiceField(t("treat.changes"), draft, "changes", changes, usual) : nothing}
      `;
    },
  });
}
