import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { EntryView } from "../client/protocol";
import { button } from "./buttons";
import { entryDetails } from "./catalog-entry";
import { ClientElement } from "./client-element";
import { startDrag } from "./drag";
import { icon, kindIcon } from "./icon";
import { baseStyles } from "./styles";
import { counted, label, remarks, t } from "./text/language";

/** Drawing no more rows than this keeps typing quick in a large catalog. */
const PAGE = 80;

@customElement("vb-catalog")
export class CatalogList extends ClientElement {
  static override styles = [
    baseStyles,
    css`
      :host { display: flex; flex-direction: column; min-height: 0; }
      header { padding: 14px 14px 10px; border-bottom: 1px solid var(--vb-line); }
      header .wrap { gap: 4px; }
      .results { flex: 1; padding: 6px; overflow-y: auto; }
      .results > p, .results > button { margin: 10px; }
      li { border-radius: 8px; }
      li:hover, li:has(.details) { background: var(--vb-raised); }
      .entry { gap: 10px; padding: 6px 4px 6px 8px; border-radius: 8px; user-select: none; }
      .details { padding: 2px 10px 10px; font-size: 0.93em; }
      .details button { background: var(--vb-surface); font-size: 1em; }
      dl { display: grid; grid-template-columns: max-content 1fr; gap: 2px 10px; }
    `,
  ];

  /** The token that the buttons offer first. */
  @property() token?: string;
  @state() private query = "";
  @state() private kind?: string;
  @state() private opened?: string;
  @state() private limit = PAGE;

  override render() {
    const { catalog } = this.client;
    const kinds = [...new Set(catalog.entries.map((entry) => entry.kind))].sort();
    const found = catalog.search(this.query).filter(({ kind }) => (this.kind ?? kind) === kind);
    const more = button(t("catalog.more"), () => (this.limit += PAGE));
    return html`
      <header class="stack">
        <div class="row">
          <h2 class="caption grow">${t("catalog.title")}</h2>
          <small role="status">${counted("catalog.count", found.length)}</small>
        </div>
        <input
          type="search"
          aria-label=${t("catalog.search")}
          placeholder=${t("catalog.search-hint")}
          @input=${(event: Event) => this.#filter((event.target as HTMLInputElement).value, this.kind)}
        />
        <div class="wrap" role="group" aria-label=${t("catalog.kinds")}>
          ${kinds.map((kind) => this.#kindButton(kind))}
        </div>
      </header>
      <div class="results">
        <ul>${repeat(
          found.slice(0, this.limit),
          ({ id }) => id,
          (entry) => this.#row(entry),
        )}</ul>
        ${found.length === 0 ? html`<p class="muted">${t("catalog.nothing")}</p>` : nothing}
        ${found.length > this.limit ? more : nothing}
      </div>
    `;
  }

  #filter(query: string, kind?: string) {
    Object.assign(this, { query, kind, limit: PAGE });
  }

  #kindButton(kind: string) {
    const pressed = kind === this.kind;
    const toggle = () => this.#filter(this.query, pressed ? undefined : kind);
    return button(label("kind", kind), toggle, { look: "small", pressed });
  }

  /** The row is no `<button>`, because Firefox will not drag one. */
  #row(entry: EntryView) {
    const open = entry.id === this.opened;
    const toggle = () => {
      this.opened = open ? undefined : entry.id;
    };
    const press = (event: KeyboardEvent) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      toggle();
    };
    const vectors = entry.vectors.map((vector) => label("vector", vector).toLowerCase());
    return html`<li>
      <div
        class="entry row"
        role="button"
        tabindex="0"
        draggable="true"
        aria-expanded=${open}
        @click=${toggle}
        @keydown=${press}
        @dragstart=${(event: DragEvent) => startDrag(event, { entry: entry.id, coats: entry.coats })}
      >
        ${kindIcon(entry.kind)}
        <span class="grow">
          ${entry.name} <small>${remarks(label("kind", entry.kind), vectors.join(", "))}</small>
        </span>
        ${icon("grip-vertical", "muted")}
      </div>
      ${open ? entryDetails(this.client, entry, this.token) : nothing}
    </li>`;
  }
}
