import type { Client } from "../../client/client";
import type { Fields } from "../../client/commands";
import { adapter } from "../adapters";
import { userIds } from "../documents";
import type { Writer } from "./writer";

/** Foundry's time, on the server's clock. */
export const tableTime = (client: Client, time = game.time.worldTime): number =>
  Math.floor(time) - (client.table?.view.world?.epoch ?? 0);

/** What ties the table to this world, and its clock to Foundry's. */
export const attachment = (): Fields<"host.attach"> => ({
  world: game.world.id,
  time: Math.floor(game.time.worldTime),
  time_of_day: adapter().timeOfDay?.(),
  round: CONFIG.time.roundTime || undefined,
  players: userIds(false).slice(0, 100),
});

/** Carries Foundry's time to the server, and the server's skips and undos back to Foundry. */
export class WorldClock {
  /** The time that we are setting, which is not to be reported as a person's doing. */
  setting?: number;
  #agreed = 0;

  constructor(private readonly writer: Writer) {}

  begin(): void {
    this.#agreed = this.writer.client.time;
  }

  async advance(time: number, id?: string) {
    const { client } = this.writer;
    const to = tableTime(client, time);
    const answer = await this.writer.send("clock.advance", { to: Math.max(0, to) }, id);
    if (answer.ok) this.#agreed = Math.max(this.#agreed, Math.min(to, client.time));
    return answer;
  }

  async follow(): Promise<void> {
    const { client } = this.writer;
    const [was, time] = [this.#agreed, client.time];
    this.#agreed = time;
    const behindBy = time - tableTime(client);
    if (time > was ? behindBy <= 0 : time === was || behindBy >= 0) return;
    this.setting = game.time.worldTime + behindBy;
    await game.time.set(this.setting);
  }
}
