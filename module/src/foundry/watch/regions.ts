import { t } from "../../ui/text/language";
import { find, hooks, MODULE, tokenId } from "../documents";
import { openRegion } from "../screens/region";
import { session } from "../session";

type Region = RegionDocument.Implementation;

export const CLOUD = `${MODULE}.cloud`;

const cloudsOf = (region: Region) =>
  region.behaviors.filter((behavior) => (behavior.type as string) === CLOUD);

export function regionStands(uuid: string): boolean {
  const region = find<Region>(uuid);
  return !!region && cloudsOf(region).length > 0;
}

export const cloudRegions = (): Region[] =>
  game.scenes.contents.flatMap((scene) => scene.regions.filter((one) => cloudsOf(one).length > 0));

/** By token id: the regions that it stands in, sorted. A disabled behaviour holds nobody. */
export function occupancy(): Map<string, string[]> {
  const inside = new Map<string, string[]>();
  for (const region of cloudRegions()) {
    if (cloudsOf(region).every(({ disabled }) => disabled)) continue;
    for (const { actor } of region.tokens) {
      if (!actor) continue;
      const all = new Set([...(inside.get(tokenId(actor)) ?? []), region.uuid as string]);
      inside.set(tokenId(actor), [...all].sort());
    }
  }
  return inside;
}

/** Set when who is in which region may have changed in a way that no report tells of. */
export const occupants = { doubted: false };

function recount(): void {
  occupants.doubted = true;
  session.writer?.wake();
}

/** A move is reported as it happens, so that a token which runs right through is exposed too. */
async function crossed(inside: boolean, { data, region, user }: RegionDocument.RegionEvent) {
  const { token, movement } = data as Untyped;
  if (!session.outbox || !token.actor) return;
  if (!movement) return recount();
  if (!game.user.isGM && user.id !== game.user.id) return;
  const where = { token: tokenId(token.actor), region: region.uuid as string, inside };
  session.outbox.file({ kind: "region", event: movement.id, ...where });
}

/** It has no fields, as players could read them. The server keeps which gas fills the region. */
export function registerBehavior(): void {
  class Cloud extends foundry.data.regionBehaviors.RegionBehaviorType<Record<string, never>> {
    static override defineSchema() {
      return {};
    }

    static override events = {
      tokenEnter: (event: RegionDocument.RegionEvent) => crossed(true, event),
      tokenExit: (event: RegionDocument.RegionEvent) => crossed(false, event),
    };
  }
  const config = CONFIG.RegionBehavior as Untyped;
  config.dataModels[CLOUD] = Cloud;
  config.typeLabels[CLOUD] = t("foundry.cloud-behavior");
  config.typeIcons[CLOUD] = "fa-solid fa-smog";
}

export function watchRegions(): void {
  const names = ["deleteScene", "deleteRegion", "deleteRegionBehavior", "updateRegionBehavior"];
  for (const name of [...names, "createRegionBehavior"]) hooks.on(name, recount);
  hooks.on("createRegionBehavior", (behavior, options, userId) => {
    const byHand = userId === game.user.id && !options.vttBridge;
    if (byHand && behavior.type === CLOUD && session.address) openRegion(behavior.parent);
  });
}
