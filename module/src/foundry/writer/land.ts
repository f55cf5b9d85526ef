import type { Reply } from "../../client/protocol";
import { refusalText } from "../../ui/notices";
import { t } from "../../ui/text/language";
import { actorOf, owns, tokenId } from "../documents";
import { type Filed, idOf } from "../reports";
import { occupants } from "../watch/regions";
import { coatFromItem, takeRemedy } from "./doses";
import { spendReroll } from "./reroll";
import { strike } from "./strikes";
import type { Writer } from "./writer";

/** A player may report these of a token that they own. A strike has its own test. */
const FROM_OWNERS = ["rest", "region", "coat", "remedy", "reroll"];

/** Turns a report into commands. Returns why not, if its author should hear of it. */
export async function land(writer: Writer, filed: Filed): Promise<string | undefined> {
  const outcome = await carryOut(writer, filed);
  return typeof outcome === "object" ? (outcome.ok ? undefined : refusalText(outcome)) : outcome;
}

async function carryOut(writer: Writer, filed: Filed): Promise<Reply | string | undefined> {
  const { report } = filed;
  const { client } = writer;
  const [id, user] = [idOf(report), game.users.get(filed.from)];
  if (!user) return;
  if (report.kind === "hit" || report.kind === "miss") return strike(writer, report, user);

  const actor = "token" in report && report.token ? actorOf(report.token) : undefined;
  const own = actor && owns(user, actor);
  if (!user.isGM && !(own && FROM_OWNERS.includes(report.kind))) return t("foundry.not-yours");
  if (actor) await writer.actors.sync([tokenId(actor)]);

  switch (report.kind) {
    case "clock":
      return writer.clock.advance(report.time, id);
    case "turn": {
      const { fight, round } = report;
      await writer.actors.sync(report.tokens);
      const tokens = report.tokens.filter((token) => client.token(token));
      const token = tokens.find((one) => one === report.token);
      return writer.send("combat.step", { fight, round, tokens, token }, id);
    }
    case "fight-over":
      return client.table?.view.combat && writer.send("combat.end", {}, id);
    case "rest":
      return actor && writer.send("token.rest", { tokens: [report.token] }, id);
    case "region": {
      occupants.doubted = true; // When all reports are in, the regions themselves have the last word.
      const others = client.token(report.token)?.regions?.filter((one) => one !== report.region);
      const regions = [...(others ?? []), ...(report.inside ? [report.region] : [])];
      return actor && writer.send("token.sync", { tokens: [{ id: report.token, regions }] }, id);
    }
    case "coat":
      return actor && coatFromItem(writer, report, actor, user);
    case "remedy":
      return actor && takeRemedy(writer, report, user);
    case "reroll":
      return actor && spendReroll(writer, id, actor, user);
    case "dismiss":
      // It is refused if the condition has ended meanwhile, which is just as good.
      await writer.send(
        "condition.dismiss",
        { token: report.token, condition: report.condition },
        id,
      );
      return;
    case "removed":
      if (actor || !client.token(report.token)) return;
      writer.actors.forget();
      return writer.send("token.remove", { token: report.token }, id);
  }
}
