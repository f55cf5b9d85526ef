import { css, html, LitElement, nothing } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { icon } from "./icon";
import { baseStyles } from "./styles";

export interface MenuItem {
  text: string;
  icon: string;
  tip?: string;
  run(): unknown;
}

const MARGIN = 8;

/** A button that opens a list of actions. What is slotted in replaces the button's three dots. */
@customElement("vb-menu")
export class Menu extends LitElement {
  static override styles = [
    baseStyles,
    css`
      :host { display: inline-flex; flex: none; }
      :host(.worded) > button.square {
        width: auto; gap: 4px; padding: 0 6px 0 8px; border-color: var(--vb-line);
        background: var(--vb-surface); color: inherit; font-size: 0.9em;
      }
      @media (pointer: fine) { :host(.worded) > button.square { min-height: 26px; } }
      [popover] {
        inset: auto; max-width: calc(100vw - 16px); max-height: calc(100dvh - 16px); margin: 0;
        padding: 4px; border: 1px solid var(--vb-line); border-radius: 8px;
        background: var(--vb-raised); color: var(--vb-text); box-shadow: 0 8px 30px #0009;
      }
      [popover]:popover-open { display: grid; }
      [role="menuitem"] { justify-content: start; gap: 10px; border: 0; text-align: start; }
      [role="menuitem"]:is(:hover, :focus-visible) { background: var(--vb-line); }
    `,
  ];

  /** Says what the actions are for. */
  @property() name = "";
  @property({ attribute: false }) items: MenuItem[] = [];
  @state() private open = false;
  @query("button") private opener!: HTMLElement;
  @query("[popover]") private list!: HTMLElement;

  override render() {
    const item = ({ text, icon: glyph, tip, run }: MenuItem) => {
      const choose = () => {
        this.#close();
        run();
      };
      return html`<button role="menuitem" tabindex="-1" title=${tip ?? nothing} @click=${choose}>${icon(glyph, "muted")}${text}</button>`;
    };
    return html`<button
        class="square quiet"
        part="opener"
        popovertarget="list"
        aria-haspopup="menu"
        aria-expanded=${this.open}
        aria-label=${this.name}
        title=${this.name}
      ><slot>${icon("ellipsis")}</slot></button>
      <div
        id="list"
        popover
        role="menu"
        aria-label=${this.name}
        @beforetoggle=${this.#toggle}
        @keydown=${this.#key}
      >${this.open ? this.items.map(item) : nothing}</div>`;
  }

  #toggle({ newState }: ToggleEvent) {
    this.open = newState === "open";
    // It has no size until it is shown, which is after this event and before the next paint.
    if (this.open) requestAnimationFrame(() => this.#place());
  }

  /** Under its button, or above where there is no room. */
  #place() {
    const { right, top, bottom } = this.opener.getBoundingClientRect();
    const { offsetWidth, offsetHeight, style } = this.list;
    const fits = bottom + offsetHeight + MARGIN < innerHeight;
    style.left = `${Math.max(MARGIN, right - offsetWidth)}px`;
    style.top = `${Math.max(MARGIN, fits ? bottom : top - offsetHeight)}px`;
    this.list.querySelector("button")?.focus();
  }

  #close() {
    this.list.hidePopover();
    this.opener.focus();
  }

  #key(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      const items = [...this.list.querySelectorAll("button")];
      items.at((items.indexOf(event.target as HTMLButtonElement) + step) % items.length)?.focus();
    } else if (event.key === "Escape" || event.key === "Tab") {
      this.#close();
    } else {
      return;
    }
    event.stopPropagation();
    if (event.key !== "Tab") event.preventDefault();
  }
}

/** Items that don't apply are left out, and with none there is no menu. */
export function menu(name: string, items: (MenuItem | false | undefined)[]) {
  const offered = items.filter(Boolean);
  return offered.length > 0 ? html`<vb-menu .name=${name} .items=${offered}></vb-menu>` : nothing;
}
