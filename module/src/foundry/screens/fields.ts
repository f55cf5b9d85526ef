import { html, nothing } from "lit";
import { openDialog } from "../../ui/forms/dialog";
import { checkField, choiceField, textField } from "../../ui/forms/fields";
import { done } from "../../ui/forms/replies";
import { ruleSetsInPlay } from "../../ui/in-play";
import { notices } from "../../ui/notices";
import { label, t } from "../../ui/text/language";
import { adapter } from "../adapters";
import { generic } from "../adapters/generic";
import { guess, numericFields, type Paths, paths } from "../adapters/paths";
import { flag, MODULE } from "../documents";
import { inPlay } from "../in-play";
import { session } from "../session";
import { unmapped } from "./diagnosis";

type Actor = Actor.Implementation;

/** Lets the GM say where the system keeps each number, from the fields that this actor has. */
export function openFields(
  actor: Actor | undefined = inPlay()[0] ?? game.actors.contents[0],
): void {
  if (!actor) return void notices.notify(t("foundry.no-creature"));
  const { client } = session;
  const fields = numericFields(actor);
  const stats = ruleSetsInPlay(client).flatMap((ruleSet) => ruleSet.stats);
  const draft: Paths = unmapped() ? guess([...fields.keys()], stats) : structuredClone(paths());
  const found = [...fields].map(([id, value]) => ({
    id,
    name: `${id.replace("system.", "")} (${value})`,
  }));
  // Another kind of actor may have a field that this one lacks.
  const chosen = [draft.health, draft.max, draft.also, ...Object.values(draft.stats)];
  const elsewhere = [...new Set(chosen)].flatMap((id) =>
    id && !found.some((field) => field.id === id) ? [{ id, name: id }] : [],
  );
  const pick = <Name extends string>(text: string, into: { [key in Name]?: string }, name: Name) =>
    choiceField(text, into, name, [...found, ...elsewhere], { none: t("fields.none") });
  const health = () => html`
    ${checkField(t("fields.counts-up"), draft, "countsUp")}
    <div class="pairs">
      ${pick(t(draft.countsUp ? "fields.damage" : "fields.health"), draft, "health")}
      ${pick(t("fields.max"), draft, "max")}
      ${draft.countsUp ? pick(t("fields.also"), draft, "also") : nothing}
    </div>
  `;
  const filledIn = Object.keys(draft.stats).filter((stat) => draft.stats[stat]);
  const known = Object.keys(adapter().stats(actor, client.catalog));
  const ruleSet = ({ name, stats }: { name: string; stats: string[] }) => {
    const open = stats.filter((stat) => !known.includes(stat));
    return open.length === 0
      ? nothing
      : html`<details ?open=${open.some((stat) => filledIn.includes(stat))}>
          <summary>${name}</summary>
          <div class="pairs">${open.map((stat) => pick(label("stat", stat), draft.stats, stat))}</div>
        </details>`;
  };
  openDialog(client, {
    title: t("fields.title"),
    action: t("fields.action"),
    submit: () => game.settings.set(MODULE, "paths", draft).then(() => done),
    body: () => html`
      <p class="muted">${t("fields.how", { name: actor.name })}</p>
      ${adapter().health === generic.health ? health() : nothing}
      ${ruleSetsInPlay(client).map(ruleSet)}
    `,
  });
}

export function openTraits(actor: Actor): void {
  const draft = { traits: (flag(actor, "traits") ?? []).join(", ") as string };
  const typed = () => draft.traits.split(",").flatMap((trait) => trait.trim().toLowerCase() || []);
  openDialog(session.client, {
    title: t("fields.traits-title", { name: actor.name }),
    action: t("fields.action"),
    submit: () => actor.update({ [`flags.${MODULE}.traits`]: typed() } as Untyped).then(() => done),
    body: () => textField(t("fields.traits"), draft, "traits", { help: t("fields.traits-help") }),
  });
}
