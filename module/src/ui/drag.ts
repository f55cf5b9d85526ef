import { noChange } from "lit";
import { Directive, directive, type ElementPart } from "lit/directive.js";
import type { Client } from "../client/client";
import type { TokenView, WeaponView } from "../client/protocol";
import { openCoat } from "./dialogs/coat";
import { openExpose } from "./dialogs/expose";
import { type Cargo, gestures } from "./gestures";
import { report } from "./notices";

/** What a drop does, or undefined where the present cargo can't go. */
type Drop = ((event: DragEvent) => unknown) | undefined;

export function startDrag(event: DragEvent, cargo: Cargo): void {
  if (!event.dataTransfer) return;
  event.dataTransfer.setData("application/x-vtt-bridge", JSON.stringify(cargo));
  event.dataTransfer.effectAllowed = "copy";
  // Chromium abandons a drag if the page changes under the pointer during `dragstart`.
  const reveal = setTimeout(() => gestures.carry(cargo));
  const end = () => {
    clearTimeout(reveal);
    gestures.carry();
  };
  event.target?.addEventListener("dragend", end, { once: true });
}

export function dropOnToken(client: Client, token: TokenView): Drop {
  if (!gestures.cargo) return undefined;
  const fields = { token: token.id, affliction: gestures.cargo.entry, by: gestures.cargo.holder };
  const entry = client.catalog.entry(fields.affliction);
  // A hazard's amount and a disease's route decide too much to be guessed.
  const measured = entry?.amounts.some(({ id }) => id !== "dc");
  const asks = measured || (entry?.kind === "disease" && entry.vectors.length > 1);
  // A player can't undo, so a dose that is held is never spent on a slip of the hand.
  return ({ shiftKey }) =>
    shiftKey || asks || fields.by
      ? openExpose(client, fields)
      : report(client.send("affliction.expose", fields));
}

export function dropOnWeapon(client: Client, token: TokenView, weapon: WeaponView): Drop {
  const { cargo } = gestures;
  if (!cargo?.coats || (cargo.holder ?? token.id) !== token.id) return undefined;
  const fields = {
    token: token.id,
    weapon: weapon.id,
    affliction: cargo.entry,
    held: !!cargo.holder,
  };
  return ({ shiftKey }) =>
    shiftKey ? openCoat(client, fields) : report(client.send("weapon.coat", fields));
}

class DropZone extends Directive {
  #drop: Drop;
  #element?: Element;

  render(_drop: Drop) {
    return noChange;
  }

  override update({ element }: ElementPart, [drop]: [Drop]) {
    if (!this.#element) {
      this.#element = element;
      for (const type of ["dragenter", "dragover", "dragleave", "drop"]) {
        element.addEventListener(type, (event) => this.#handle(event as DragEvent));
      }
    }
    this.#drop = drop;
    element.classList.toggle("accepts", drop !== undefined);
    if (!drop) element.removeAttribute("data-over");
    return noChange;
  }

  #handle(event: DragEvent) {
    if (!this.#drop) return;
    event.preventDefault();
    this.#element?.toggleAttribute("data-over", event.type !== "dragleave");
    if (event.type !== "drop") return;
    this.#drop(event);
    // The source may be gone before its `dragend`, as when the last dose is spent.
    gestures.carry();
  }
}

/** Makes an element a target while `drop` is defined. Keep its `class` attribute static. */
export const dropZone = directive(DropZone);
