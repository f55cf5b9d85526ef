import { actorOf } from "../documents";
import { occupancy, occupants, regionStands } from "../watch/regions";
import { presentTurn } from "../watch/time";
import { tableTime } from "./clock";
import type { Writer } from "./writer";

async function syncRegions(writer: Writer): Promise<void> {
  occupants.doubted = false;
  const { client } = writer;
  for (const { id } of client.table?.view.regions ?? []) {
    if (!regionStands(id)) await writer.send("cloud.remove", { cloud: id });
  }
  const inside = occupancy();
  await writer.actors.sync([...inside.keys()]);
  const tokens = client.tokens
    .filter(({ id, regions = [] }) => String(regions.toSorted()) !== String(inside.get(id) ?? []))
    .map(({ id }) => ({ id, regions: inside.get(id) ?? [] }));
  if (tokens.length > 0) await writer.send("token.sync", { tokens });
}

/** Makes up for what happened while no GM's browser was there to see it. */
export async function catchUp(writer: Writer, fresh: boolean): Promise<void> {
  const { client } = writer;
  if (fresh) {
    for (const { id } of client.tokens) {
      const gone = /^(Actor|Scene)\./.test(id) && !actorOf(id);
      if (gone) await writer.send("token.remove", { token: id });
    }
  }
  if (fresh || occupants.doubted) await syncRegions(writer);
  if (!fresh) return;

  const fight = game.combats.find((combat) => combat.started && combat.active);
  if (fight) {
    const { kind: _, event: __, ...turn } = presentTurn(fight);
    await writer.actors.sync(turn.tokens);
    await writer.send("combat.step", turn);
  } else if (client.table?.view.combat) {
    await writer.send("combat.end", {});
  }
  await writer.clock.follow();
  if (tableTime(client) > client.time) await writer.clock.advance(game.time.worldTime);
}
