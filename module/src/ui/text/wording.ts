import type { Catalog } from "../../client/catalog";
import type { Client } from "../../client/client";
import type { Condition, TableView } from "../../client/protocol";
import { borrow, known, label, listOf, spellOut, t } from "./language";
import { formatLength, formatMoment, formatWait } from "./time";

/** Puts ids and times into words, with one table's catalog and settings. */
export class Wording {
  constructor(
    private readonly catalog: Catalog,
    private readonly settings: TableView["settings"],
    private readonly now: number,
  ) {
    borrow(catalog.words);
  }

  static of(client: Client): Wording {
    return new Wording(client.catalog, client.table?.view.settings ?? {}, client.time);
  }

  condition({ id, grade }: Condition): string {
    const name = this.catalog.conditions.get(id)?.name ?? spellOut(id);
    if (grade === undefined) return name;
    if (typeof grade === "number") return t("condition.numbered", { name, grade });
    return t("condition.graded", { name, grade: label("grade", grade).toLowerCase() });
  }

  conditions(conditions: Condition[]): string {
    return listOf(conditions.map((condition) => this.condition(condition)));
  }

  conditionIcon({ id }: Condition): string {
    return this.catalog.conditions.get(id)?.icon ?? "circle-alert";
  }

  treatment(id: string): string {
    return this.catalog.treatments.get(id)?.name ?? spellOut(id);
  }

  /** An aftereffect, a modifier and a roll's purpose may each be named after a condition. */
  aftereffect(id: string): string {
    return known("aftereffect", id) ?? this.condition({ id });
  }

  modifier(id: string): string {
    return known("stat", id) ?? known("modifier", id) ?? this.condition({ id });
  }

  purpose(id: string): string {
    const condition = this.catalog.conditions.get(id)?.name.toLowerCase();
    const against = condition && t("save.against", { condition });
    return known("purpose", id) ?? against ?? label("amount", id);
  }

  /** One field of an affliction's progress. A flag that is off, or a zero, says nothing. */
  progress(field: string, value: number | boolean | string): string | undefined {
    if (!value) return undefined;
    if (typeof value === "string") value = known("progress-value", value) ?? value;
    const name = label("amount", field);
    const fallback = value === true ? name : t("common.pair", { name, value });
    return known("progress", field, { value }) ?? fallback;
  }

  length(seconds: number): string {
    return formatLength(seconds, this.settings);
  }

  moment(time: number): string {
    return formatMoment(time, this.settings);
  }

  until(time: number): string {
    return formatWait(time - this.now, this.settings);
  }
}
