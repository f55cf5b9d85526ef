// What people do in Foundry. A token is named by its id, and an item by its own.
import { Hooks } from "./basics.js";
import { classes } from "./documents.js";
import { openSheet, placeable } from "./screen.js";

export { openCompendium as compendium } from "./screen.js";
export { echo, idle } from "./wire.js";

export const system = {};
export const dice = [];

export const token = (id) => game.scenes.map((scene) => scene.tokens.get(id)).find(Boolean);
export const actor = (id) => token(id)?.actor ?? game.actors.get(id);
const item = (id, itemId) => actor(id).items.get(itemId);

export const attack = (id, weapon, target, how) =>
  system.attack(item(id, weapon), actor(target), how);
export const damage = (id, weapon, target, value, type) =>
  system.damage(item(id, weapon), actor(target), value, type);
export const midi = (id, weapon, target, how) => system.midi(item(id, weapon), actor(target), how);
export const use = (id, itemId) => system.use(item(id, itemId));
export const rest = (id) => system.rest(actor(id));
export const update = (id, changes) => actor(id).update(changes);
export const move = (id, x, y) => token(id).update({ x, y });
export const target = (id) => Hooks.callAll("targetToken", game.user, placeable(token(id)), true);
export const advance = (seconds) => game.time.advance(seconds);

export const sheet = (id, itemId) =>
  openSheet(itemId ? item(id, itemId) : actor(id), game.system.id !== "dnd5e");

const fight = () => game.combats.contents[0];

export async function startFight(ids) {
  const order = ids.map((id) => token(id).uuid);
  await (await classes.Combat.create({ order, round: 0, turn: null, active: true })).update({
    round: 1,
    turn: 0,
  });
}

/** The clock goes first, which is the worse of the two orders. */
export async function step(by) {
  const { round, turn, turns } = fight();
  const rounds = Math.floor((turn + by) / turns.length);
  if (rounds && CONFIG.time.roundTime) game.time.advance(rounds * CONFIG.time.roundTime);
  await fight().update({ round: round + rounds, turn: turn + by - rounds * turns.length });
}

export const endFight = () => fight().delete();

/** The conditions and effects on an actor, as a person would read them off its sheet. */
export function marks(id) {
  const { effects, items } = actor(id);
  const named = ({ type, name, system }) =>
    type === "condition" && system.value.isValued ? `${name} ${system.value.value}` : name;
  return [...effects, ...items.filter(({ type }) => type === "condition" || type === "effect")]
    .map(named)
    .sort();
}

export function clickOff(id, name) {
  return [...actor(id).effects, ...actor(id).items].find((one) => one.name === name).delete();
}
