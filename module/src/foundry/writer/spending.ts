import { numberAt } from "../adapters/paths";
import { flag, MODULE } from "../documents";

type Spendable = Actor.Implementation | Item.Implementation;

/** The report's id is stored with the count, so that a report which comes again spends nothing. */
export const spent = (document: Spendable, id: string) => flag(document, "spent") === id;

export async function spend(document: Spendable, path: string, id: string): Promise<void> {
  if (spent(document, id)) return;
  const left = (numberAt(document, path) ?? 1) - 1;
  await (document as Untyped).update({ [path]: left, [`flags.${MODULE}.spent`]: id });
}
