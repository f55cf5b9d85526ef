import { nothing } from "lit";
import type { Client } from "../../client/client";
import type { EntryView, TokenView } from "../../client/protocol";
import { checkField, type Option } from "../forms/fields";
import { entryInPlay } from "../in-play";
import { label, t } from "../text/language";

/** Something that a token can be exposed to. */
export type Substance = Option &
  Pick<EntryView, "coats" | "cloud" | "baits" | "vectors" | "dosed" | "amounts"> & {
    kind?: string;
  };

/** The doses that `holder` carries or, with no holder, all that the table plays with. */
export function substances(client: Client, holder?: string): Substance[] {
  const { catalog } = client;
  if (holder === undefined) {
    return catalog.entries
      .filter((entry) => entryInPlay(client, entry))
      .map((entry) => ({ ...entry, group: catalog.ruleSetOf(entry.id)?.name }));
  }
  return (client.token(holder)?.doses ?? []).map((dose) => ({
    ...dose,
    id: dose.entry,
    name: t("common.held", { name: dose.name, count: dose.count }),
    dosed: dose.count > 1,
    amounts: [],
  }));
}

/**
 * What a token can put to one use. A player draws on the doses that it holds. The GM draws on the
 * catalog, or on those doses by ticking `field`.
 */
export function supply(
  client: Client,
  draft: { token?: string; held?: boolean },
  suits: (substance: Substance) => boolean,
) {
  const held = substances(client, draft.token ?? "").filter(suits);
  if (!client.isGm) return { choices: held, field: nothing };
  if (held.length === 0) draft.held = undefined;
  return {
    choices: draft.held ? held : substances(client).filter(suits),
    field: held.length > 0 ? checkField(t("common.spend-held"), draft, "held") : nothing,
  };
}

/** The server's ids as choices, named by one group of the language file. */
export const labelled = (group: string, ids: readonly string[]): Option[] =>
  ids.map((id) => ({ id, name: label(group, id) }));

export const kindChoices = (entries: EntryView[]): Option[] =>
  labelled("kind", [...new Set(entries.map(({ kind }) => kind))].sort());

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

export const othersThan = (client: Client, token?: string): Option[] =>
  tokenChoices(client.tokens).filter(({ id }) => id !== token);
