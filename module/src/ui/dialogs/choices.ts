import type { Client } from "../../client/client";
import type { TokenView } from "../../client/protocol";
import type { Option } from "../forms/fields";
import { t } from "../text/language";

/** Something that a token can be exposed to. */
export interface Substance extends Option {
  coats: boolean;
  vectors: string[];
}

/** The doses that `holder` carries or, with no holder, the whole catalog. */
export function substances(client: Client, holder?: string): Substance[] {
  if (holder === undefined) return client.catalog.entries;
  return (client.token(holder)?.doses ?? []).map((dose) => ({
    ...dose,
    id: dose.entry,
    name: t("common.held", { name: dose.name, count: dose.count }),
  }));
}

/** Tokens by name. Namesakes are numbered, since a list could not tell them apart otherwise. */
export function tokenChoices(tokens: TokenView[]): Option[] {
  return [...Map.groupBy(tokens, (token) => token.name)]
    .sort(([a], [b]) => a.localeCompare(b))
    .flatMap(([name, namesakes]) =>
      namesakes.map(({ id }, index) => ({
        id,
        name: namesakes.length > 1 ? t("common.namesake", { name, number: index + 1 }) : name,
      })),
    );
}
