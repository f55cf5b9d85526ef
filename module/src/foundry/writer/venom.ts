import { notices, refusalText } from "../../ui/notices";
import { counted, t } from "../../ui/text/language";
import { adapter } from "../adapters";
import type { Attack } from "../adapters/adapter";
import { tokenId } from "../documents";
import { hasStages, statBlockOf } from "../stat-blocks";
import type { Writer } from "./writer";

/** The ability with stages that a creature's attack names, such as its venom. */
export function venomOf({ attacker, item }: Attack): Item.Implementation | undefined {
  const strike = attacker.items.get(item);
  const abilities = (strike && adapter().abilities?.(strike)) ?? [];
  return abilities.find(hasStages);
}

/** Imports it if this is its first use at the table, and puts it on the attack for good. */
export async function giveVenom(
  writer: Writer,
  { attacker, weapons, item }: Attack,
  venom: Item.Implementation,
  id: string,
): Promise<void> {
  const about = t("common.pair", { name: attacker.name, value: venom.name });
  const answer = await writer.send("catalog.import", statBlockOf(venom));
  if (!answer.ok) return writer.complain(about, refusalText(answer));
  const { entry, unread, remarks } = answer;
  if (!entry) return writer.complain(about, remarks.join(" "));
  if (!answer.saved) {
    // A player can write what they like on an actor of their own.
    if (attacker.hasPlayerOwner) return writer.complain(about, t("import.players-own"));
    const saved = await writer.send("entry.save", { entry });
    if (!saved.ok) return writer.complain(about, refusalText(saved));
    const byHand = unread.length > 0 ? [counted("import.by-hand", unread.length)] : [];
    notices.notify(
      [t("import.from-strike", { name: venom.name }), ...byHand, ...remarks].join(" "),
    );
  }
  const weapon = weapons.at(-1) ?? item;
  const fields = { token: tokenId(attacker), weapon, affliction: String(entry.id), natural: true };
  await writer.send("weapon.coat", fields, `${id}/own-venom`);
}
