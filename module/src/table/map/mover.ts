import type { Position, TokenView } from "../../client/protocol";
import type { ClientElement } from "../../ui/client-element";
import { report } from "../../ui/notices";
import { ARROWS, onGrid, squareInWords } from "./layout";

const LARGEST_GRID = { columns: 1000, rows: 1000 };

/** Moves tokens by pointer and by arrow key, and shows each move before the server confirms it. */
export class Mover {
  readonly #ahead = new Map<string, Position>();
  /** Where the last key moved a token to, for a screen reader. */
  said = "";
  #dragged = false;

  constructor(private readonly map: ClientElement) {}

  placed(token: TokenView): TokenView {
    const position = this.#ahead.get(token.id);
    return position ? { ...token, position } : token;
  }

  step(event: KeyboardEvent, id: string, from: Position): void {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    this.said = squareInWords(this.#show(id, { x: from.x + step.x, y: from.y + step.y }));
    void this.#send(id);
  }

  /** Letting go of a token clicks it, but one who only moved it has not asked for its panel. */
  endedDrag(click: MouseEvent): boolean {
    return this.#dragged && click.detail > 0;
  }

  grab(event: PointerEvent, { id, owned }: TokenView, from: Position): void {
    this.#dragged = false;
    if (event.button !== 0 || !owned) return;
    const handle = event.currentTarget as HTMLElement;
    const size = handle.offsetWidth;
    const drag = new AbortController();
    const { signal } = drag;
    let [dx, dy] = [0, 0];
    const follow = ({ clientX, clientY }: PointerEvent) => {
      const across = Math.round((clientX - event.clientX) / size);
      const down = Math.round((clientY - event.clientY) / size);
      if (across === dx && down === dy) return;
      [dx, dy] = [across, down];
      this.#dragged = true;
      this.#show(id, { x: from.x + dx, y: from.y + dy });
    };
    const release = ({ type }: PointerEvent) => {
      drag.abort();
      if (type === "pointerup" && (dx || dy)) void this.#send(id);
      else this.#settle(id);
    };
    handle.setPointerCapture(event.pointerId);
    handle.addEventListener("pointermove", follow, { signal });
    handle.addEventListener("pointerup", release, { signal });
    handle.addEventListener("pointercancel", release, { signal });
  }

  #show(id: string, wanted: Position): Position {
    const square = onGrid(wanted, LARGEST_GRID);
    this.#ahead.set(id, square);
    this.map.requestUpdate();
    return square;
  }

  #settle(id: string) {
    this.#ahead.delete(id);
    this.map.requestUpdate();
  }

  async #send(id: string) {
    const position = this.#ahead.get(id);
    if (!position) return;
    await report(this.map.client.send("token.move", { token: id, position }));
    if (this.#ahead.get(id) === position) this.#settle(id);
  }
}
