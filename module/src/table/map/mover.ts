import type { Position, TokenView } from "../../client/protocol";
import type { ClientElement } from "../../ui/client-element";
import { report } from "../../ui/notices";
import { ARROWS, onGrid } from "./layout";

const LARGEST_GRID = { columns: 1000, rows: 1000 };

/** Moves tokens by pointer and by arrow key, and shows each move before the server confirms it. */
export class Mover {
  readonly #ahead = new Map<string, Position>();

  constructor(private readonly map: ClientElement) {}

  placed(token: TokenView): TokenView {
    const position = this.#ahead.get(token.id);
    return position ? { ...token, position } : token;
  }

  step(event: KeyboardEvent, id: string, from: Position): void {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    this.#show(id, { x: from.x + step.x, y: from.y + step.y });
    void this.#send(id);
  }

  grab(event: PointerEvent, id: string, from: Position): void {
    if (event.button !== 0) return;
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

  #show(id: string, square: Position) {
    this.#ahead.set(id, onGrid(square, LARGEST_GRID));
    this.map.requestUpdate();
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
