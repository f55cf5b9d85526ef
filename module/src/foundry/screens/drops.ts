import type { TokenView } from "../../client/protocol";
import { randomId } from "../../client/random-id";
import { openCoat } from "../../ui/dialogs/coat";
import { dropOnToken } from "../../ui/drag";
import { type Cargo, gestures } from "../../ui/gestures";
import { notices, report } from "../../ui/notices";
import { t } from "../../ui/text/language";
import { adapter } from "../adapters";
import { find, hooks, MODULE, tokenId } from "../documents";
import { entryFor, vialOf } from "../poisons";
import { session } from "../session";
import { importItem, isNew } from "./import";
import { openRegion } from "./region";

type Actor = Actor.Implementation;
type Item = Item.Implementation;

function onActor(actor: Actor, event: DragEvent): void {
  const drop = dropOnToken(session.client, { id: tokenId(actor) } as TokenView);
  void session.introduce(actor).then(() => drop?.(event));
}

function useVial(actor: Actor, weapon: string, vial: Item, affliction?: string): void {
  const what = { token: tokenId(actor), weapon, item: vial.id as string, affliction };
  session.outbox.file({ kind: "coat", event: randomId(), ...what });
  if (!session.ready) notices.notify(t("status.queued"));
}

async function entryOnWeapon(actor: Actor, weapon: string, cargo: Cargo, event: DragEvent) {
  const { client } = session;
  const token = tokenId(actor);
  await session.introduce(actor);
  if ((cargo.holder ?? token) !== token) return notices.notify(t("foundry.other-pack"));
  const fields = { token, weapon, affliction: cargo.entry, held: !!cargo.holder };
  const entry = client.catalog.entry(cargo.entry);
  // What can't be smeared on, such as a disease, can still be a creature's own.
  if (event.shiftKey || (entry && !entry.coats)) {
    return openCoat(client, entry && !entry.coats ? { ...fields, natural: true } : fields);
  }
  const vial = entry && !cargo.holder && vialOf(actor, entry);
  if (vial) useVial(actor, weapon, vial, cargo.entry);
  else void report(client.send("weapon.coat", fields));
}

async function itemOnWeapon(actor: Actor, weapon: string, poison: Item, event: DragEvent) {
  if (isNew(poison) && !(await importItem(poison))) return;
  if (poison.actor?.uuid === actor.uuid) return useVial(actor, weapon, poison);
  if (!session.client.isGm || poison.actor) return notices.notify(t("foundry.other-pack"));
  // One from the sidebar or a compendium is in endless supply.
  const entry = entryFor(poison, session.client.catalog);
  if (entry) entryOnWeapon(actor, weapon, { entry: entry.id, coats: entry.coats }, event);
  else notices.notify(t("foundry.no-entry", { item: poison.name }));
}

/** Drops that were held up for a look, and are the sheet's after all. */
const passedOn = new WeakSet<Event>();

/** A drop must be claimed at once, but only the loaded item says whether it is a poison. */
async function compendiumOnWeapon(actor: Actor, weapon: string, uuid: string, event: DragEvent) {
  const [target, dataTransfer] = [event.target, new DataTransfer()];
  dataTransfer.setData("text/plain", event.dataTransfer?.getData("text/plain") ?? "");
  // A made-up drag's effect is "none" and can't be set, and dnd5e ignores such a drop.
  Object.defineProperty(dataTransfer, "dropEffect", { value: "copy" });
  const item: Untyped = await foundry.utils.fromUuid(uuid);
  if (item && adapter().doses(item)) return itemOnWeapon(actor, weapon, item, event);
  const again = new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer });
  passedOn.add(again);
  target?.dispatchEvent(again);
}

/** True if the dragged item is a poison, or may be one. */
function itemDropped(actor: Actor, weapon: string, event: DragEvent): boolean {
  const data: Untyped = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
  const item = data.type === "Item" ? find<Item>(data.uuid) : undefined;
  if (!item) return false;
  // An item in a compendium is found as an index entry, with little but its name and type.
  const listed = data.uuid.startsWith("Compendium.");
  const ours = listed
    ? session.client.isGm && (item.type as string) === "consumable"
    : !!adapter().doses(item);
  if (ours && listed) void compendiumOnWeapon(actor, weapon, data.uuid, event);
  else if (ours) void itemOnWeapon(actor, weapon, item, event);
  return ours;
}

/** True if the drop was ours, and the sheet is not to see it. */
function onSheet(document: Actor | Item, event: DragEvent): boolean {
  const isItem = document.documentName === "Item";
  const actor = isItem ? document.actor : document;
  const row = (event.target as Element).closest<HTMLElement>("[data-item-id]");
  const item = isItem ? document : actor?.items.get(row?.dataset.itemId ?? "");
  const weapon = item && adapter().weapon(item);
  const { cargo } = gestures;
  if (!cargo) return !!actor && !!weapon && itemDropped(actor, weapon, event);

  if (!actor || (isItem && !weapon)) notices.notify(t("foundry.not-a-weapon"));
  else if (weapon) entryOnWeapon(actor, weapon, cargo, event);
  else onActor(actor, event);
  return true;
}

function onCanvas(canvas: Canvas, { x, y }: { x: number; y: number }, event: DragEvent) {
  const under = canvas.tokens?.placeables.filter((one) => one.visible && one.bounds.contains(x, y));
  const actor = under?.at(-1)?.actor;
  if (actor) return onActor(actor, event);
  if (!session.client.isGm || !gestures.cargo?.cloud) return notices.notify(t("foundry.no-token"));
  const region = canvas.scene?.regions.find((one) => one.polygonTree.testPoint({ x, y }));
  if (region) openRegion(region, gestures.cargo.entry);
  else notices.notify(t("foundry.no-region"));
}

export function acceptDrops(): void {
  // Foundry passes a drop on the canvas to modules only if it comes with a type.
  document.addEventListener("dragstart", ({ dataTransfer }) => {
    if (!dataTransfer?.types.includes("application/x-vtt-bridge")) return;
    dataTransfer.setData("text/plain", JSON.stringify({ type: MODULE }));
  });
  hooks.on("dropCanvasData", (canvas, data, event) => {
    if (data.type !== MODULE) return true;
    onCanvas(canvas, data, event);
    gestures.carry();
    return false;
  });

  // Core has no hook for a drop on an item's sheet, and none that says which row it was on.
  const listening = new WeakSet<HTMLElement>();
  const listen = (sheet: Untyped) => {
    // Not by `instanceof`, which fails in a window that v14 has detached.
    const frame: HTMLElement = sheet.element.jquery ? sheet.element[0] : sheet.element;
    if (listening.has(frame)) return;
    listening.add(frame);
    frame.addEventListener("dragover", (event) => gestures.cargo && event.preventDefault());
    const drop = (event: DragEvent) => {
      if (passedOn.has(event) || !onSheet(sheet.document, event)) return;
      event.preventDefault();
      event.stopPropagation();
      gestures.carry();
    };
    frame.addEventListener("drop", drop, { capture: true });
  };
  for (const kind of ["ActorSheet", "ActorSheetV2", "ItemSheet", "ItemSheetV2"]) {
    hooks.on(`render${kind}`, listen);
  }
}
