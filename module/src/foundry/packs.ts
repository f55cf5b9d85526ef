import type { Reply } from "../client/protocol";
import { sendPack } from "../ui/homebrew/packs";
import { notices } from "../ui/notices";
import { t } from "../ui/text/language";
import { session } from "./session";
import { until } from "./waiting";

/** Gives the paired table a pack: a catalog file, as text or as data. Repeating it is harmless. */
export async function registerPack(
  pack: string,
  file: string | Record<string, unknown>,
): Promise<Reply> {
  // Modules register before there is a client. On a player's browser, this never resolves.
  await until(session, () => session.client?.isGm);
  const answer = await sendPack(session.client, pack, file);
  if (!answer.ok) notices.notify(t("packs.refused", { pack, reason: answer.error.message }));
  return answer;
}
