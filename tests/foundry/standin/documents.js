// biome-ignore-all lint/complexity/noThisInStatic: `this` is the subclass, as in Foundry
import { Collection, expanded, Hooks, merge, strict, unmodelled, utils } from "./basics.js";
import { request } from "./wire.js";

const FIELDS = {
  Actor: "actors",
  Scene: "scenes",
  User: "users",
  ChatMessage: "messages",
  Combat: "combats",
  Item: "items",
  ActiveEffect: "effects",
  Token: "tokens",
  Region: "regions",
  RegionBehavior: "behaviors",
};

// T13 common/abstract/document.d.mts
class Document {
  static embeds = [];
  static fields = [];

  static get implementation() {
    return classes[this.documentName];
  }

  static create(data, options = {}) {
    return write("create", this.documentName, options.parent, data, options);
  }

  constructor(source, parent = null) {
    const self = strict(this.constructor.documentName, this);
    Object.assign(this, { parent, documentName: this.constructor.documentName });
    this._source = { flags: {}, system: {}, ...structuredClone(source) };
    for (const name of this.constructor.embeds) {
      const held = (source[FIELDS[name]] ?? []).map((data) => new classes[name](data, self));
      this[FIELDS[name]] = new Collection(held.map((one) => [one.id, one]));
    }
    for (const field of ["name", "type", "flags", "_stats", ...this.constructor.fields]) {
      Object.defineProperty(this, field, { get: () => this._source[field] ?? null });
    }
    // biome-ignore lint/correctness/noConstructorReturn: every document is strict
    return self;
  }

  get id() {
    return this._source._id ?? null;
  }
  get uuid() {
    return `${this.parent ? `${this.parent.uuid}.` : ""}${this.documentName}.${this.id}`;
  }
  get system() {
    return this._source.system;
  }

  toObject() {
    const held = this.constructor.embeds.map((name) => [
      FIELDS[name],
      this[FIELDS[name]].map((one) => one.toObject()),
    ]);
    return { ...structuredClone(this._source), ...Object.fromEntries(held) };
  }

  async update(data, options = {}) {
    const changes = expanded(data);
    if (!Hooks.call(`preUpdate${this.documentName}`, this, changes, options, game.user.id)) return;
    return write("update", this.documentName, this.parent, changes, options, this);
  }
  delete(options = {}) {
    return write("delete", this.documentName, this.parent, {}, options, this);
  }
  async createEmbeddedDocuments(name, all, options = {}) {
    const made = [];
    for (const data of all)
      made.push(await classes[name].create(data, { ...options, parent: this }));
    return made.filter(Boolean);
  }
  async deleteEmbeddedDocuments(name, ids, options) {
    for (const id of ids) await this[FIELDS[name]].get(id).delete(options);
  }
}

function write(action, name, parent, data, { parent: _, ...options }, document) {
  const actor = [document, parent].find((one) => one?.documentName === "Actor");
  if (actor && !actor.testUserPermission(game.user, "OWNER")) {
    throw new Error(`${game.user.name} lacks permission to ${action} ${name}`);
  }
  if (action === "create") {
    if (classes[name].refuses?.(data)) return Promise.resolve(undefined);
    if (name === "ChatMessage")
      Hooks.call("preCreateChatMessage", new classes[name](data), data, options, game.user.id);
    data = { ...data, _id: (options.keepId && data._id) || utils.randomID() };
    if ((parent ?? game)[FIELDS[name]].has(data._id))
      throw new Error(`The id ${data._id} is taken`);
  }
  return request({ action, name, parent: parent?.uuid, uuid: document?.uuid, data, options });
}

/** Every browser applies every change, and then fires its hooks (T13 client/hooks.d.mts). */
export function applyChange({ action, name, parent, uuid, data, options, user, time }, live) {
  const holder = parent ? fromUuidSync(parent) : null;
  const document =
    action === "create"
      ? new classes[name]({ ...data, _stats: { createdTime: time, modifiedTime: time } }, holder)
      : fromUuidSync(uuid);
  const before = document.toObject();
  if (action === "update") merge(document._source, { ...data, _stats: { modifiedTime: time } });
  else if (action === "create") (holder ?? game)[FIELDS[name]].set(document.id, document);
  else (holder ?? game)[FIELDS[name]].delete(document.id);
  if (!live) return document;
  Hooks.callAll(action + name, document, ...(action === "update" ? [data] : []), options, user);
  if (action === "update" && "updated" in document) document.updated(before, user, time);
  return document;
}

/** The sources of a compendium's items, by UUID. */
export const compendium = new Map();

export const fromUuid = async (uuid) =>
  compendium.has(uuid) ? new classes.Item(compendium.get(uuid)) : fromUuidSync(uuid);

// T13 client/utils/helpers.d.mts
export function fromUuidSync(uuid) {
  if (compendium.has(uuid)) {
    const { _id, name, type } = compendium.get(uuid);
    return { _id, name, type, uuid };
  }
  const parts = uuid?.split(".") ?? [];
  let at = parts.length > 0 ? game : null;
  while (at && parts.length > 0) {
    const [name, id] = parts.splice(0, 2);
    at =
      at !== game && at.documentName === "Token"
        ? at.actor
        : FIELDS[name] && at[FIELDS[name]].get(id);
  }
  return at ?? null;
}

// T13 client/documents/actor.d.mts
class Actor extends Document {
  static documentName = "Actor";
  static embeds = ["Item", "ActiveEffect"];

  get token() {
    return this.parent;
  }
  get isToken() {
    return !!this.parent;
  }
  get appliedEffects() {
    return this.effects.contents;
  }
  get statuses() {
    return new Set(this.appliedEffects.flatMap((effect) => [...effect.statuses]));
  }
  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  get system() {
    const prepared = { system: structuredClone(this._source.system) };
    for (const { key, value } of this.appliedEffects.flatMap((effect) => effect.additions)) {
      utils.setProperty(prepared, key, utils.getProperty(prepared, key) + Number(value));
    }
    return prepared.system;
  }
  testUserPermission(user, level) {
    if (level !== "OWNER") throw unmodelled(`the permission ${level}`);
    return user.isGM || this._source.ownership?.[user.id] === 3;
  }
  getActiveTokens() {
    return canvas.scene.tokens.filter((token) => token.actor === this);
  }
}

class Item extends Document {
  static documentName = "Item";
  get actor() {
    return this.parent;
  }
}

// T13 and T14 client/documents/active-effect.d.mts
class ActiveEffect extends Document {
  static documentName = "ActiveEffect";

  static async fromStatusEffect(statusId) {
    const { id, ...data } = Object.values(CONFIG.statusEffects).find((one) => one.id === statusId);
    return new classes.ActiveEffect({ ...data, statuses: [id, ...(data.statuses ?? [])] });
  }
  get statuses() {
    return new Set(this._source.statuses);
  }
  get additions() {
    const { changes, system, showIcon } = this._source;
    const old = game.release.generation < 14;
    if (old ? system.changes || showIcon : changes) throw unmodelled("the other version's effects");
    const all = (old ? changes : system.changes) ?? [];
    return all.filter(({ mode, type }) => (old ? mode === 2 : type === "add"));
  }
}

// T13 client/documents/token.d.mts
class Token extends Document {
  static documentName = "Token";
  static fields = ["hidden", "x", "y"];
  width = 1;
  height = 1;

  constructor(source, scene) {
    super(source, scene);
    const base = game.actors.get(source.actorId);
    this.actor = source.actorLink ? base : new classes.Actor(base.toObject(), this);
  }

  // T13 client/documents/region.d.mts: the events of a move reach every browser.
  updated(before, userId, time) {
    for (const region of this.parent.regions) {
      const [was, is] = [before, this].map((at) => region.polygonTree.testPoint(at));
      if (was === is) continue;
      const name = is ? "tokenEnter" : "tokenExit";
      const data = { token: this, movement: { id: `move${time}` } };
      for (const behavior of region.behaviors.filter(({ disabled }) => !disabled)) {
        const model = CONFIG.RegionBehavior.dataModels[behavior.type];
        model.events[name]?.call(new model(), { name, data, region, user: game.users.get(userId) });
      }
    }
  }
}

// T13 client/documents/region.d.mts
class Region extends Document {
  static documentName = "Region";
  static embeds = ["RegionBehavior"];
  get polygonTree() {
    const [{ x: left, y: top, width, height }] = this._source.shapes;
    return {
      testPoint: ({ x, y }) => x >= left && x < left + width && y >= top && y < top + height,
    };
  }
  get tokens() {
    return new Set(this.parent.tokens.filter((token) => this.polygonTree.testPoint(token)));
  }
}

class RegionBehavior extends Document {
  static documentName = "RegionBehavior";
  static fields = ["disabled"];
  static refuses = ({ type }) => !game.documentTypes.RegionBehavior.includes(type);
}

class Scene extends Document {
  static documentName = "Scene";
  static embeds = ["Token", "Region"];
  static fields = ["active"];
  grid = strict("Scene.grid", { size: 70 });
}

// T13 client/documents/user.d.mts
class User extends Document {
  static documentName = "User";
  active = false;
  get isGM() {
    return this._source.role >= 3;
  }
  get isSelf() {
    return this.id === game.user.id;
  }
  get viewedScene() {
    return this.active ? canvas.scene.id : null;
  }
}

// T13 client/documents/chat-message.d.mts
class ChatMessage extends Document {
  static documentName = "ChatMessage";
  static fields = ["content", "speaker", "rolls"];
  get author() {
    return game.users.get(this._source.author);
  }
}

// T13 client/documents/combat.d.mts
class Combat extends Document {
  static documentName = "Combat";
  static fields = ["round", "turn", "active"];
  get started() {
    return this.round > 0;
  }
  get turns() {
    return this._source.order.map((uuid) =>
      strict("Combatant", { actor: fromUuidSync(uuid)?.actor }),
    );
  }
  get combatant() {
    return this.turns[this.turn];
  }
  updated({ round, turn }) {
    Hooks.callAll(
      "combatTurnChange",
      this,
      { round, turn },
      { round: this.round, turn: this.turn },
    );
  }
}

/** A game system replaces some of these. */
export const classes = {
  Actor,
  Item,
  ActiveEffect,
  Token,
  Region,
  RegionBehavior,
  Scene,
  User,
  ChatMessage,
  Combat,
};
