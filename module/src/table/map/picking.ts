import { css, html, nothing } from "lit";
import { ref } from "lit/directives/ref.js";
import { styleMap } from "lit/directives/style-map.js";
import { Observable } from "../../client/observable";
import type { Position } from "../../client/protocol";
import { button } from "../../ui/buttons";
import { icon } from "../../ui/icon";
import { t } from "../../ui/text/language";
import { ARROWS, type Grid, onGrid, squareInWords, squareUnder } from "./layout";

/** The centre of an area, while it is being chosen. */
interface Pick {
  square: Position;
  radius: number;
  picked(square: Position): unknown;
}

function focused({ activeElement }: DocumentOrShadowRoot): HTMLElement | undefined {
  const inner = activeElement?.shadowRoot && focused(activeElement.shadowRoot);
  return inner ?? (activeElement as HTMLElement | null) ?? undefined;
}

class Picking extends Observable {
  pick?: Pick;

  #opener?: HTMLElement;

  start(pick: Pick): void {
    if (!this.pick) this.#opener = focused(document);
    this.pick = pick;
    this.notify();
  }

  /** Gives the keyboard back to the control that began it. */
  stop(): void {
    this.pick = undefined;
    this.#opener?.focus({ preventScroll: true });
    this.notify();
  }
}

export const picking = new Picking();

export const pickerStyles = css`
  .picker { position: absolute; inset: 0; z-index: 4; cursor: crosshair; }
  .picker > .place { display: grid; place-items: center; font-size: 22px; color: var(--vb-accent); }
  .picker > .place:focus-visible { outline-offset: -4px; border-radius: 8px; }
  .banner.prompt {
    position: absolute; z-index: 5; bottom: 8px; left: 50%; translate: -50%; margin: 0;
    width: max-content; max-width: calc(100% - 16px); background: var(--vb-raised);
  }
`;

/** Lit hands the element over before it is on the page. */
const takeFocus = (element?: Element) =>
  queueMicrotask(() => (element as HTMLElement | undefined)?.focus());

/** Covers the board while a square is being picked, by pointer or by arrow keys. */
export function picker(grid: Grid) {
  const { pick } = picking;
  if (!pick) return nothing;
  const { x, y } = pick.square;
  const show = (square: Position) =>
    (square.x !== x || square.y !== y) && picking.start({ ...pick, square });
  const finish = (square: Position) => {
    picking.stop();
    pick.picked(square);
  };
  const press = (event: KeyboardEvent) => {
    const step = ARROWS[event.key];
    if (step) show(onGrid({ x: x + step.x, y: y + step.y }, grid));
    else if (event.key === "Enter" || event.key === " ") finish(pick.square);
    else return;
    event.preventDefault();
  };
  return html`<div
    class="picker"
    @pointermove=${(event: PointerEvent) => show(squareUnder(event, grid))}
    @click=${(event: MouseEvent) => finish(squareUnder(event, grid))}
  >
    <div
      class="place"
      role="button"
      tabindex="0"
      aria-label=${squareInWords(pick.square)}
      aria-describedby="prompt"
      style=${styleMap({ "--x": x, "--y": y, "--depth": 0 })}
      @keydown=${press}
      ${ref(takeFocus)}
    >${icon("crosshair")}</div>
  </div>`;
}

export const pickerPrompt = () =>
  picking.pick
    ? html`<div class="banner prompt row">
        <p id="prompt">${t("pick.prompt")}</p>
        ${button(t("common.cancel"), () => picking.stop(), { look: "small" })}
      </div>`
    : nothing;
