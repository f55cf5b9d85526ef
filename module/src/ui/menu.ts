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
      [popovertarget] { anchor-name: --opener; }
      @supports (position-area: bottom) {
        [popover] {
          position-anchor: --opener; position-area: bottom span-left; margin: 0;
          position-try-fallbacks: flip-block, flip-inline, flip-block flip-inline, bottom, top, span-all;
        }
      }
      [popover] {
        width: max-content; max-width: min(340px, 100vw - 16px); max-height: calc(100dvh - 16px);
        padding: 4px; border: 1px solid var(--vb-line); border-radius: 8px;
        background: var(--vb-raised); color: var(--vb-text); box-shadow: 0 8px 30px #0009;
      }
      [popover]:popover-open { display: grid; }
      [role="menuitem"] { justify-content: start; gap: 10px; border: 0; text-align: start; }
      [role="menuitem"]:has(small) { padding-block: 4px; }
      [role="menuitem"]:is(:hover, :focus-visible) small { color: inherit; }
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
    const item = ({ text, icon: glyph, tip, run }: MenuItem, index: number) => {
      const choose = () => {
        this.#close();
        run();
      };
      return html`<button
        role="menuitem"
        tabindex="-1"
        aria-label=${text}
        aria-description=${tip ?? nothing}
        ?autofocus=${index === 0}
        @click=${choose}
      >${icon(glyph, "muted")}<span class="grow"><span>${text}</span>${tip ? html`<small>${tip}</small>` : nothing}</span></button>`;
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
    // At once, so that the browser finds the first item to give the keyboard to.
    this.performUpdate();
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
