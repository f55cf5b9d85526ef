import { css, html, nothing } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { HOMEBREW, ruleSetId } from "../client/catalog";
import type { EntryView } from "../client/protocol";
import { button } from "./buttons";
import { entryDetails, entryRow } from "./catalog-entry";
import { ClientElement } from "./client-element";
import { kindChoices } from "./dialogs/choices";
import { choiceField, type Option } from "./forms/fields";
import { openNewEntry } from "./homebrew/actions";
import { packFaults } from "./homebrew/faults";
import { openPacks } from "./homebrew/packs";
import { openPaste } from "./homebrew/paste";
import { entryInPlay, ruleSetsInPlay } from "./in-play";
import { statBlockStyles } from "./stat-block";
import { baseStyles } from "./styles";
import { counted, t } from "./text/language";

/** Drawing no more rows than this keeps typing quick in a large catalog. */
const PAGE = 50;

@customElement("vb-catalog")
export class CatalogList extends ClientElement {
  static override styles = [
    baseStyles,
    statBlockStyles,
    css`
      :host { display: flex; flex-direction: column; min-height: 0; }
      .tools { padding: 14px 14px 10px; border-bottom: 1px solid var(--vb-line); }
      .tools .wrap { gap: 3px; }
      .results { flex: 1; padding: 6px; overflow-y: auto; }
      .results > p, .results > button { margin: 10px; }
      li { border-radius: 8px; }
      li:hover, li:has(.details) { background: var(--vb-raised); }
      .featured { box-shadow: inset 0 0 0 1px var(--vb-accent); }
      .filters { gap: 6px; font-size: 0.93em; }
      .filters select { padding: 0 2px 0 4px; }
      .tools button.small { flex: auto; padding: 0 3px; font-size: 0.82em; }
      .entry small { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
      .entry { gap: 8px; padding: 6px 4px 6px 8px; border-radius: 8px; user-select: none; }
      .details { padding: 2px 10px 10px; font-size: 0.93em; }
      .details button { background: var(--vb-surface); font-size: 1em; }
      .faults {
        margin: 4px 4px 8px; padding: 10px; max-height: 40dvh; overflow-y: auto;
        border: 1px solid var(--vb-bad); border-radius: 8px;
      }
      .faults li:hover { background: none; }
    `,
  ];

  /** The token that the buttons offer first. */
  @property() token?: string;
  /** An entry to list first, and to point out. */
  @property() featured?: string;
  @state() private opened?: string;
  @state() private limit = PAGE;
  @query("input") private searchBox!: HTMLInputElement;

  readonly #filter: { query: string; kind?: string; ruleSet?: string } = { query: "" };

  /** The rule set to list, until the user picks another. */
  set ruleSet(id: string | undefined) {
    this.#filter.ruleSet = id;
  }

  /** Nothing that happens at the table changes the list, but for its settings. */
  protected override listen() {
    const { client } = this;
    const state = () => [client.catalog, JSON.stringify(client.table?.view.settings)];
    let drawn = state();
    const redraw = () => {
      const now = state();
      if (now.some((part, index) => part !== drawn[index])) this.requestUpdate();
      drawn = now;
    };
    return [client.subscribe(redraw)];
  }

  override render() {
    const { client } = this;
    const filter = this.#filter;
    const ruleSets = ruleSetsInPlay(client);
    const choice = (name: "ruleSet" | "kind", text: string, none: string, choices: Option[]) =>
      choiceField(text, filter, name, choices, {
        bare: true,
        none,
        changed: () => this.#narrow({}),
      });
    const ruleSet = choice("ruleSet", t("catalog.rule-set"), t("catalog.every-rule-set"), ruleSets);
    const listed = (entry: EntryView) =>
      filter.ruleSet ? ruleSetId(entry.id) === filter.ruleSet : entryInPlay(client, entry);
    const kinds = kindChoices(client.catalog.entries.filter(listed));
    const kind = choice("kind", t("catalog.kind"), t("catalog.every-kind"), kinds);
    // Remedies are given from a token's panel, so they are listed only when asked for.
    const ofKind = ({ kind }: EntryView) =>
      filter.kind ? kind === filter.kind : kind !== "remedy" || filter.query.trim() !== "";
    const found = client.catalog
      .search(filter.query)
      .filter((entry) => listed(entry) && ofKind(entry))
      .sort((a, b) => Number(b.id === this.featured) - Number(a.id === this.featured));
    const hidden =
      found.length === 0 &&
      client.catalog.search(filter.query).some((one) => entryInPlay(client, one));
    const widen = button(t("catalog.widen"), () =>
      this.#narrow({ kind: undefined, ruleSet: undefined }),
    );
    const mixed = !filter.ruleSet && ruleSets.length > 1;
    const more = button(t("catalog.more"), () => (this.limit += PAGE));
    return html`
      <div class="tools stack">
        <div class="row">
          <h2 class="caption grow">${t("catalog.title")}</h2>
          <small role="status">${counted("catalog.count", found.length)}</small>
        </div>
        <div class="wrap">
          ${button(t("homebrew.new"), () => openNewEntry(this.client, filter.ruleSet, this.#show), { look: "small", icon: "plus" })}
          ${button(t("import.open"), () => openPaste(this.client, this.#show), { look: "small", icon: "clipboard-paste" })}
          ${button(t("packs.open"), () => openPacks(this.client), { look: "small", icon: "package" })}
        </div>
        <input
          type="search"
          aria-label=${t("catalog.search")}
          placeholder=${t("catalog.search-hint")}
          @input=${(event: Event) => this.#narrow({ query: (event.target as HTMLInputElement).value })}
        />
        <div class="filters row">${ruleSets.length > 1 ? ruleSet : nothing} ${kind}</div>
      </div>
      <div class="results">
        ${packFaults(this.client, this.#show)}
        <ul>${repeat(
          found.slice(0, this.limit),
          ({ id }) => id,
          (entry) => this.#row(entry, mixed),
        )}</ul>
        ${found.length === 0 ? html`<p class="muted">${t("catalog.nothing")}</p>` : nothing}
        ${hidden ? widen : nothing}
        ${found.length > this.limit ? more : nothing}
      </div>
    `;
  }

  /** Brings an entry that the GM has just saved into view, among the rest of their own. */
  readonly #show = (entry: string) => {
    this.opened = entry;
    this.searchBox.value = HOMEBREW;
    this.#narrow({ query: HOMEBREW, kind: undefined, ruleSet: undefined });
  };

  #narrow(change: { query?: string; kind?: string; ruleSet?: string }) {
    Object.assign(this.#filter, change);
    this.limit = PAGE;
    this.requestUpdate();
  }

  #row(entry: EntryView, mixed: boolean) {
    const open = entry.id === this.opened;
    const toggle = () => {
      this.opened = open ? undefined : entry.id;
    };
    return html`<li class=${entry.id === this.featured ? "featured" : ""}>
      ${entryRow(this.client, entry, { mixed, open, toggle })}
      ${open ? entryDetails(this.client, entry, this.token, this.#show) : nothing}
    </li>`;
  }
}
