import { t } from "../../ui/text/language";
import { adapter } from "../adapters";
import type { Attack } from "../adapters/adapter";
import { actorOf, escaped, hooks, MODULE, owns, tokenId } from "../documents";
import { type Filed, idOf, type Report } from "../reports";
import { giveVenom, venomOf } from "./venom";
import type { Writer } from "./writer";

type Actor = Actor.Implementation;
type Strike = Extract<Report, { kind: "hit" | "miss" }>;

/** Hits that wait for the GM's word. Other reports go past them. */
export class Confirmations {
  readonly #answers = new Map<string, boolean | undefined>();

  constructor(private readonly writer: Writer) {}

  awaits({ report }: Filed): boolean {
    return this.#answers.has(idOf(report)) && this.#answers.get(idOf(report)) === undefined;
  }

  /** Undefined until the GM has answered. */
  allows(id: string, question: string): boolean | undefined {
    if (this.#answers.has(id)) return this.#answers.get(id);
    this.#answers.set(id, undefined);
    const asked = foundry.applications.api.DialogV2.confirm({
      window: { title: t("foundry.title") },
      content: `<p>${escaped(question)}</p>`,
    });
    void asked.then((answer) => {
      this.#answers.set(id, answer === true);
      this.writer.wake();
    });
    return undefined;
  }
}

/** A venom given to a creature in the sidebar belongs to each of its unlinked tokens. */
async function inheritVenom(writer: Writer, attacker: Actor, weapon: string, id: string) {
  const coatingOf = (token: string) =>
    writer.client.token(token)?.weapons?.find((one) => one.id === weapon)?.coating;
  const venom = coatingOf(`Actor.${attacker.id}`);
  if (!venom?.natural || coatingOf(tokenId(attacker))) return;
  const { entry: affliction, secret } = venom;
  const fields = { token: tokenId(attacker), weapon, affliction, secret, natural: true };
  await writer.send("weapon.coat", fields, `${id}/venom`);
}

function coatedWeapon(writer: Writer, { attacker, weapons }: Attack) {
  const held = writer.client.token(tokenId(attacker))?.weapons ?? [];
  return weapons
    .map((weapon) => held.find((one) => one.id === weapon))
    .find((weapon) => weapon?.coating);
}

/** The report only points at an attack message. Who struck, and with what, is read from that. */
export async function strike(writer: Writer, report: Strike, user: User.Implementation) {
  const message = game.messages.get(report.event);
  const [attack, target] = [message && adapter().attack(message), actorOf(report.target)];
  if (!attack || !target) return undefined;
  const { attacker } = attack;
  const rolled = attack.outcomes[report.target];
  // Anyone can write a chat message, and claim any attacker in it.
  const genuine = message?.author && owns(message.author, attacker);
  const concerned = owns(user, attacker) || (report.kind === "hit" && owns(user, target));
  if (!genuine || !concerned) return t("foundry.not-yours");
  if (report.kind === "miss" && !rolled?.endsWith("miss")) return undefined;

  const id = idOf(report);
  await writer.actors.sync([tokenId(attacker), report.target]);
  for (const weapon of attack.weapons) await inheritVenom(writer, attacker, weapon, id + weapon);
  const venom = report.kind === "hit" ? venomOf(attack) : undefined;
  if (venom && !coatedWeapon(writer, attack)) await giveVenom(writer, attack, venom, id);
  const coated = coatedWeapon(writer, attack);
  // An owner's log gets every strike, or a gap in it would show that a blade is secretly coated.
  const held = writer.client.token(tokenId(attacker))?.weapons ?? [];
  const listed = attack.weapons.findLast((weapon) => held.some((one) => one.id === weapon));
  const weapon = coated?.id ?? (attacker.hasPlayerOwner ? listed : undefined);
  if (!weapon) return undefined;

  // What a Strike itself lists comes with any hit, a fist's as much as a fang's.
  const needsNoCut = !!venom && !!coated?.coating?.natural;
  const fields = {
    token: tokenId(attacker),
    weapon,
    target: report.target,
    // Damage was applied, so it was a hit, whatever the roll said before its last bonus.
    outcome: report.kind === "miss" || rolled === "critical-hit" ? rolled : ("hit" as const),
    wounded: report.kind === "hit" ? !!report.wounded || needsNoCut : undefined,
  };
  if (coated?.coating && report.kind === "hit" && game.settings.get(MODULE, "askFirst")) {
    const names = { attacker: attacker.name, target: target.name, entry: coated.coating.name };
    if (!writer.confirmations.allows(id, t("foundry.confirm-hit", names))) return undefined;
  }
  if (!hooks.call(`${MODULE}.preStrike`, fields, message)) return undefined;
  const answer = await writer.send("weapon.hit", fields, id);
  // A refusal may name the poison, so it is for the GM.
  if (!answer.ok) writer.complain(attacker.name, answer.error.message);
  return undefined;
}
