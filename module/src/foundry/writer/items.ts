import type { GameEvent, LogEntry } from "../../client/protocol";
import { t } from "../../ui/text/language";
import { adapter } from "../adapters";
import { numberAt } from "../adapters/paths";
import { flag, MODULE, tokenId } from "../documents";
import { entryFor, remedyFor } from "../poisons";
import { idOf, type Report } from "../reports";
import type { Writer } from "./writer";

type Actor = Actor.Implementation;
type Spendable = Actor | Item.Implementation;

/** The report's id is stored with the count, so that a report which comes again spends nothing. */
const spent = (document: Spendable, id: string) => flag(document, "spent") === id;

async function spend(document: Spendable, path: string, id: string): Promise<void> {
  if (spent(document, id)) return;
  const left = (numberAt(document, path) ?? 1) - 1;
  await (document as Untyped).update({ [path]: left, [`flags.${MODULE}.spent`]: id });
}

/** The vial becomes a dose on the server, which is then used by the usual rules. */
export async function coatFromItem(
  writer: Writer,
  report: Extract<Report, { kind: "coat" }>,
  actor: Actor,
  user: User.Implementation,
) {
  const [id, item] = [idOf(report), actor.items.get(report.item)];
  const doses = item && adapter().doses(item);
  if (!item || !doses) return undefined;
  if (spent(item, id)) return undefined;
  if (!numberAt(item, doses.path)) return t("foundry.none-left", { item: item.name });
  const { catalog } = writer.client;
  const entry = (user.isGM && catalog.entry(report.affliction ?? "")) || entryFor(item, catalog);
  if (!entry) return t("foundry.no-entry", { item: item.name });
  if (!entry.coats) return t("foundry.no-coating", { item: item.name });

  const dose = { token: tokenId(actor), affliction: entry.id };
  const given = await writer.send("dose.give", dose, `${id}/give`);
  if (!given.ok) return given;
  const as = user.isGM ? undefined : (user.id as string);
  const answer = await writer.send(
    "weapon.coat",
    { ...dose, weapon: report.weapon, held: true, as },
    id,
  );
  if (answer.ok) await spend(item, doses.path, id);
  else await writer.send("dose.give", { ...dose, count: -1 }, `${id}/back`);
  return answer;
}

/** The system has spent the item, so the token is given one to take by the usual rules. */
export async function takeRemedy(
  writer: Writer,
  report: Extract<Report, { kind: "remedy" }>,
  user: User.Implementation,
) {
  const remedy = remedyFor(String(report.name), report.edition, writer.client.catalog);
  if (!remedy) return undefined;
  const [id, dose] = [idOf(report), { token: report.token, treatment: remedy.id }];
  const given = await writer.send("dose.give", dose, `${id}/give`);
  if (!given.ok) return given;
  const as = user.isGM ? undefined : (user.id as string);
  const answer = await writer.send("affliction.treat", { ...dose, as }, id);
  if (!answer.ok) await writer.send("dose.give", { ...dose, count: -1 }, `${id}/back`);
  return answer;
}

const lastSave = (entries: LogEntry[], token: string) =>
  entries
    .flatMap(({ events }) => events)
    .findLast(
      (event): event is GameEvent & { kind: "save" } =>
        event.kind === "save" && event.token === token,
    );

/** Spends a Hero Point, or the like, to roll the token's last save again. */
export async function spendReroll(
  writer: Writer,
  id: string,
  actor: Actor,
  user: User.Implementation,
) {
  const [path, token] = [adapter().rerolls, tokenId(actor)];
  if (!path || spent(actor, id)) return undefined;
  if (!numberAt(actor, path)) return t("foundry.no-rerolls", { name: actor.name });

  // It must be a save that this player saw, or they could reroll a secret one.
  const as = user.isGM ? undefined : (user.id as string);
  const seen = await writer.send("history.list", { as, limit: 5 });
  const theirs =
    seen.ok &&
    lastSave(
      seen.entries.toSorted((a, b) => a.seq - b.seq),
      token,
    );
  const command = writer.client.history.lastCommand;
  const last = command && lastSave([command], token);
  const same =
    theirs && last && String([theirs.time, theirs.faces]) === String([last.time, last.faces]);
  if (!same || last.amended === "rerolled") return t("foundry.too-late");

  const answer = await writer.send("history.amend", { token, seq: command.seq }, id);
  if (!answer.ok) return t("foundry.too-late");
  await spend(actor, path, id);
  return undefined;
}
