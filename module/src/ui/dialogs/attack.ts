import { nothing } from "lit";
import { ruleSetId } from "../../client/catalog";
import { note } from "../note";
import { known } from "../text/language";

/** The attack that delivers a dose this way, in its rule set's words, if it takes one at all. */
export const attackText = (entry = "", way = ""): string | undefined =>
  known("attack", `${ruleSetId(entry)}-${way}`) ?? known("attack", way);

export const attackNote = (text?: string) => (text ? note("crosshair", text) : nothing);
