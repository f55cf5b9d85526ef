import type { Reply } from "../../client/protocol";
import { t } from "../../ui/text/language";
import { hear, tell } from "../channel";
import type { Writer } from "./writer";

/** Well under the socket's limit, past which the server would drop the GM's connection. */
const LONGEST = 100_000;

/** Passes players' requests to the server, which applies their permissions and their view. */
export function relayForPlayers(writer: Writer): void {
  const { connection } = writer;
  connection.relayed.subscribe(({ user, update }) => {
    if (game.users.get(user)?.active) tell("update", { update }, [user]);
  });
  hear("request", async ({ name, payload }, sender) => {
    const id = payload?.id;
    if (!writer.holds || sender.isGM || typeof id !== "string") return;
    const user = sender.id as string;
    const named = typeof name === "string" && /^\w+\.\w+$/.test(name);
    const sound = named && JSON.stringify([name, payload]).length < LONGEST;
    await writer.caughtUp();
    const reply: Reply | undefined = sound
      ? await connection.sendNow(name, { ...payload, as: user } as never, id).catch(() => undefined)
      : { ok: false, error: { code: "invalid", message: t("foundry.bad-request") } };
    // With no answer, the player sends it again when there is a writer.
    if (reply) tell("reply", { id, reply }, [user]);
  });
}
