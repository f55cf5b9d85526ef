import { css, html, nothing } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import type { Client } from "../../client/client";
import type { EntryCheckReply, EntryFault, EntryField, EntryView } from "../../client/protocol";
import { button } from "../buttons";
import { ClientElement } from "../client-element";
import { partyOdds } from "../forecast/party";
import { openDialog } from "../forms/dialog";
import { icon } from "../icon";
import { refusalText } from "../notices";
import { statBlockStyles } from "../stat-block";
import { baseStyles } from "../styles";
import { counted, remarks, t } from "../text/language";
import { type Doubts, doubts, preview, readingStyles } from "./reading";

/** What the editor opens with: YAML `text`, or an `entry` as data. */
export type Opening = ({ text: string } | { entry: Record<string, unknown> }) &
  Doubts & {
    /** The homebrew entry that saving takes the place of. */
    replaces?: string;
  };

const PAUSE_MS = 150;

/** An entry as text, beside how the server reads it. Every check is the server's. */
@customElement("vb-entry-editor")
export class EntryEditor extends ClientElement {
  static override styles = [
    baseStyles,
    statBlockStyles,
    readingStyles,
    css`
      .sides { display: grid; gap: 16px 20px; grid-template-columns: minmax(0, 6fr) minmax(0, 5fr); }
      .sides > * { align-content: start; }
      @media (max-width: 760px) { .sides { grid-template-columns: minmax(0, 1fr); } }
      .sheet {
        display: flex; height: min(420px, 50dvh); overflow: hidden; border-radius: 6px;
        border: 1px solid var(--vb-line); background: var(--vb-sunken);
        font: 13px / 20px ui-monospace, Menlo, Consolas, monospace;
      }
      .sheet:focus-within { outline: 2px solid var(--vb-accent); outline-offset: 1px; }
      .gutter { flex: none; padding: 8px 0 40px; overflow: hidden; color: var(--vb-muted); user-select: none; }
      .gutter li { min-width: 36px; padding: 0 8px; text-align: right; white-space: nowrap; }
      .gutter .bad { font-weight: 700; background: color-mix(in srgb, var(--vb-bad) 25%, transparent); }
      textarea {
        flex: 1; min-width: 0; padding: 8px; border: 0; resize: none;
        background: none; color: inherit; font: inherit; white-space: pre;
      }
      textarea:focus-visible { outline: 0; }
      @media (pointer: coarse) { .sheet { font-size: 16px; } }
      summary { color: var(--vb-muted); cursor: pointer; }
      details dl { margin-top: 8px; gap: 6px 10px; align-items: start; font-size: 0.9em; }
      dt, dt button { white-space: nowrap; }
    `,
  ];

  opening!: Opening;
  /** The GM has typed something since it opened. */
  changed = false;
  @state() text = "";
  @state() private faults: EntryFault[] = [];
  @state() private fields: EntryField[] = [];
  /** The last that had no faults. */
  @state() private entry?: EntryView;
  /** The draft that `entry` was read from. */
  #sound?: EntryEditor["draft"];
  @query("textarea") private area!: HTMLTextAreaElement;
  @query(".gutter") private gutter!: HTMLElement;
  #pause?: ReturnType<typeof setTimeout>;
  #checks = 0;

  /** The unsaved entry, in the fields that the server takes for one. */
  get draft() {
    const { opening, text } = this;
    const given = "entry" in opening && !this.changed ? { entry: opening.entry } : { text };
    return { ...given, replaces: opening.replaces };
  }

  override async firstUpdated() {
    const { opening } = this;
    if ("text" in opening) this.text = this.area.value = opening.text;
    this.area.setSelectionRange(0, 0);
    this.area.focus();
    const checked = await this.#check();
    if (checked && "entry" in opening) this.text = this.area.value = checked.text;
  }

  override render() {
    const faulty = new Set(this.faults.map(({ line }) => line));
    const numbers = this.text
      .split("\n")
      .map((_, index) => html`<li class=${faulty.has(index + 1) ? "bad" : ""}>${index + 1}</li>`);
    const follow = () => {
      this.gutter.scrollTop = this.area.scrollTop;
    };
    return html`<div class="sides">
      <div class="stack">
        <label class="caption" for="text">${t("homebrew.text")}</label>
        <div class="sheet">
          <ol class="gutter" aria-hidden="true">${numbers}</ol>
          <textarea
            id="text"
            wrap="off"
            maxlength="100000"
            spellcheck="false"
            autocapitalize="off"
            aria-describedby="faults"
            aria-invalid=${this.faults.length > 0}
            @input=${this.#typed}
            @scroll=${follow}
          ></textarea>
        </div>
        ${this.#fields()}
      </div>
      <div class="stack">
        <div id="faults" class="stack" role="status">${this.#faults()}</div>
        ${doubts(this.opening)}
        ${this.entry ? preview(this.client, this.entry, this.faults.length > 0) : nothing}
        ${this.#odds()}
      </div>
    </div>`;
  }

  #faults() {
    if (this.faults.length === 0) {
      return html`<p class="caption">${t(this.entry ? "homebrew.sound" : "common.loading")}</p>`;
    }
    const draw = ({ line, message }: EntryFault) => html`<li class="row top">
      ${line ? button(t("homebrew.line", { line }), () => this.#goTo(line), { look: "small" }) : icon("circle-alert", "bad")}
      <span class="bad">${message}</span>
    </li>`;
    return html`<p class="caption">${counted("homebrew.faults", this.faults.length)}</p>
      <ul class="stack">${this.faults.map(draw)}</ul>`;
  }

  #odds() {
    if (!this.#sound || this.entry?.kind === "remedy") return nothing;
    return html`<section class="stack ${this.faults.length > 0 ? "stale" : ""}">
      <h3 class="caption">${t("forecast.party")}</h3>
      ${partyOdds(this.client, this.#sound)}
    </section>`;
  }

  #fields() {
    if (this.fields.length === 0) return nothing;
    const draw = ({ name, required, description, choices }: EntryField) => {
      const about = remarks(required && t("homebrew.required"), description, choices.join(", "));
      const options = { look: "small", name: t("homebrew.write-field", { name }) };
      return html`<dt>${button(name, () => this.#write(name), options)}</dt>
        <dd class="muted">${about.replaceAll("`", "")}</dd>`;
    };
    return html`<details>
      <summary>${t("homebrew.fields")}</summary>
      <dl>${this.fields.map(draw)}</dl>
    </details>`;
  }

  #goTo(line: number) {
    const lines = this.text.split("\n");
    const end = lines.slice(0, line).join("\n").length;
    // A browser scrolls to the caret only as the field gains focus.
    this.area.setSelectionRange(end, end);
    this.area.focus();
    this.area.setSelectionRange(end - (lines[line - 1]?.trimStart().length ?? 0), end);
  }

  /** Goes to a field's line, or starts one for it. */
  #write(name: string) {
    const index = this.text.split("\n").findIndex((line) => line.startsWith(`${name}:`));
    if (index >= 0) return this.#goTo(index + 1);
    this.area.value = `${this.text.trimEnd()}\n${name}: `;
    this.area.focus();
    this.#typed();
  }

  #typed() {
    this.text = this.area.value;
    this.changed = true;
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.#check(), PAUSE_MS);
  }

  async #check(): Promise<EntryCheckReply | undefined> {
    const check = ++this.#checks;
    const { draft } = this;
    const answer = await this.client.send("entry.check", draft);
    if (check !== this.#checks) return undefined;
    this.faults = answer.ok ? answer.faults : [{ message: refusalText(answer) }];
    if (!answer.ok) return undefined;
    this.entry = answer.entry ?? this.entry;
    if (answer.entry) this.#sound = draft;
    if (answer.fields.length > 0) this.fields = answer.fields;
    return this.changed ? undefined : answer;
  }
}

/** Resolves when it closes, with the id of the entry if one was saved. */
export function openEntryEditor(client: Client, opening: Opening): Promise<string | undefined> {
  const editor = Object.assign(new EntryEditor(), { client, opening });
  let saved: string | undefined;
  const dialog = openDialog(client, {
    title: t(opening.replaces ? "homebrew.edit-title" : "homebrew.new"),
    action: t("common.save"),
    width: 980,
    body: () => editor,
    async submit() {
      const answer = await client.send("entry.save", editor.draft);
      if (answer.ok) saved = answer.affliction;
      return answer;
    },
  });
  // A refused save is out of date at the next key.
  dialog.addEventListener("input", () => dialog.run(() => undefined));
  // Escape is too easy to press to let it throw work away.
  const keepWork = (event: Event) => editor.changed && event.preventDefault();
  dialog.renderRoot.addEventListener("cancel", keepWork, { capture: true });
  return new Promise((resolve) =>
    dialog.renderRoot.addEventListener("close", () => resolve(saved), { capture: true }),
  );
}
