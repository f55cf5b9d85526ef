import type { GameEvent, LogEntry } from "../../client/protocol";
import { t } from "../../ui/text/language";
import { adapter } from "../adapters";
import { numberAt } from "../adapters/paths";
import { actingAs, tokenId } from "../documents";
import { spend, spent } from "./spending";
import type { Writer } from "./writer";

type Actor = Actor.Implementation;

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
  const as = actingAs(user);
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
