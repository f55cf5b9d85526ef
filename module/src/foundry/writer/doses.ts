import type { Fields } from "../../client/commands";
import type { Reply } from "../../client/protocol";
import { t } from "../../ui/text/language";
import { adapter } from "../adapters";
import { numberAt } from "../adapters/paths";
import { actingAs, tokenId } from "../documents";
import { entryFor, remedyFor } from "../poisons";
import { idOf, type Report } from "../reports";
import { spend, spent } from "./spending";
import type { Writer } from "./writer";

type Actor = Actor.Implementation;

/** One of the system's items becomes a dose on the server, so that the usual rules apply to it. */
async function lend(
  writer: Writer,
  dose: Fields<"dose.give">,
  id: string,
  use: () => Promise<Reply>,
) {
  const given = await writer.send("dose.give", dose, `${id}/give`);
  if (!given.ok) return given;
  const answer = await use();
  if (!answer.ok) await writer.send("dose.give", { ...dose, count: -1 }, `${id}/back`);
  return answer;
}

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
  const fields = { ...dose, weapon: report.weapon, held: true, as: actingAs(user) };
  const answer = await lend(writer, dose, id, () => writer.send("weapon.coat", fields, id));
  if (answer.ok) await spend(item, doses.path, id);
  return answer;
}

/** The system has already spent the item. */
export async function takeRemedy(
  writer: Writer,
  report: Extract<Report, { kind: "remedy" }>,
  user: User.Implementation,
) {
  const remedy = remedyFor(String(report.name), report.edition, writer.client.catalog);
  if (!remedy) return undefined;
  const [id, dose] = [idOf(report), { token: report.token, treatment: remedy.id }];
  const fields = { ...dose, as: actingAs(user) };
  return lend(writer, dose, id, () => writer.send("affliction.treat", fields, id));
}
