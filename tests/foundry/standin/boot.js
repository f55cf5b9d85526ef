import { Collection, Hooks, strict, unmodelled, utils } from "./basics.js";
import { applyChange, classes, fromUuid, fromUuidSync } from "./documents.js";
import * as play from "./play.js";
import { applications, canvas, draw, element, ui } from "./screen.js";
import { handlers, listen, post, request, welcome } from "./wire.js";

const { world, user, online, changes } = await welcome;
const manifest = await (await fetch("modules/vtt-bridge/module.json")).json();

// T13 client/helpers/client-settings.d.mts: client scope is localStorage, and world scope is not.
const registered = new Map();
const stored = new Map();
const setting = (key) => registered.get(key) ?? Promise.reject(unmodelled(`the setting ${key}`));
const settings = strict("game.settings", {
  storage: new Map([
    [
      "world",
      {
        get contents() {
          return [...stored];
        },
      },
    ],
  ]),
  register: (module, name, config) => registered.set(`${module}.${name}`, config),
  get(module, name) {
    const key = `${module}.${name}`;
    const text = setting(key).scope === "client" ? localStorage.getItem(key) : stored.get(key);
    return text ? JSON.parse(text) : structuredClone(setting(key).default);
  },
  async set(module, name, value) {
    const [key, text] = [`${module}.${name}`, JSON.stringify(value)];
    if (setting(key).scope === "client") localStorage.setItem(key, text);
    else await request({ action: "setting", key, text });
  },
});

// MOD (socketlib): the server adds the sender's id, and a third argument names the recipients.
const heard = [];
const socket = strict("game.socket", {
  on: (event, listener) => heard.push([event, listener]),
  emit: (event, payload, { recipients } = {}) =>
    manifest.socket && post({ kind: "module", event, payload, recipients }),
});

// T13 client/helpers/time.d.mts
const time = strict("game.time", {
  worldTime: world.time,
  set: (to) => request({ action: "time", to }),
  advance: (by) => time.set(time.worldTime + by),
});

const users = new Collection();
Object.defineProperty(users, "activeGM", {
  get: () => users.find((one) => one.active && one.isGM) ?? null,
});

// T13 client/game.d.mts
const game = strict("game", {
  ...Object.fromEntries(
    ["actors", "scenes", "messages", "combats"].map((name) => [name, new Collection()]),
  ),
  users,
  get user() {
    return users.get(user);
  },
  settings,
  socket,
  time,
  version: `${world.generation}.0`,
  release: strict("game.release", { generation: world.generation }),
  world: strict("game.world", { id: "keep", title: "The Keep" }),
  system: strict("game.system", world.system),
  modules: new Map([
    [manifest.id, strict("Module", { ...manifest, api: undefined })],
    ...(world.modules ?? []).map((id) => [id, { active: true }]),
  ]),
  documentTypes: {
    Item: ["weapon", "gear"],
    RegionBehavior: Object.keys(manifest.documentTypes.RegionBehavior).map(
      (type) => `${manifest.id}.${type}`,
    ),
  },
  // Dice So Nice's API documentation.
  dice3d: world.dice ? { show: (...values) => play.dice.push(values) } : undefined,
});

// T13 and T14 client/config.d.mts
const CONFIG = strict("CONFIG", {
  time: { roundTime: 0, turnTime: 0 },
  statusEffects: ["dead", "unconscious", "stun", "paralysis", "blind", "disease", "poison"].map(
    (id) => ({ id, name: id }),
  ),
  specialStatusEffects: { DEFEATED: "dead" },
  RegionBehavior: strict("CONFIG.RegionBehavior", {
    dataModels: {},
    typeLabels: {},
    typeIcons: {},
  }),
  Dice: strict("CONFIG.Dice", { rolls: [] }),
});

// T13 client/dice/roll.d.mts. Only sums are modelled, and dice can't be rolled at once.
class Roll {
  static replaceFormulaData = (formula, data) =>
    formula.replace(/@([\w.]+)/g, (whole, path) => utils.getProperty(data, path) ?? whole);

  constructor(formula) {
    this.terms = formula.replace(/\s|\[.*?\]/g, "").split(/(?=[+-])/);
  }
  evaluateSync() {
    const total = this.terms.reduce((sum, term) => sum + Number(term), 0);
    if (Number.isNaN(total)) throw new Error("This Roll can't be evaluated synchronously.");
    return { total };
  }
}

Object.assign(globalThis, {
  Roll,
  game,
  ui,
  canvas,
  CONFIG,
  Hooks,
  play,
  CONST: strict("CONST", world.generation < 14 ? { ACTIVE_EFFECT_MODES: { ADD: 2 } } : {}),
  foundry: strict("foundry", {
    applications,
    utils: strict("foundry.utils", {
      ...utils,
      fromUuidSync,
      fromUuid,
    }),
    data: strict("foundry.data", { regionBehaviors: { RegionBehaviorType: class {} } }),
  }),
});

if (["dnd5e", "pf2e"].includes(world.system.id))
  Object.assign(play.system, await import(`./${world.system.id}.js`));
if (world.generation >= 14) {
  CONFIG.statusEffects = Object.fromEntries(
    CONFIG.statusEffects.map((status) => [status.id, status]),
  );
}
for (const name of ["Actor", "ActiveEffect", "ChatMessage"]) globalThis[name] = classes[name];

handlers.change = (change, live = true) => {
  if (change.action === "setting") {
    stored.set(change.key, change.text);
    if (live) registered.get(change.key).onChange?.(JSON.parse(change.text));
  } else if (change.action === "time") {
    const delta = change.to - time.worldTime;
    time.worldTime = change.to;
    if (live) Hooks.callAll("updateWorldTime", change.to, delta, {}, change.user);
  } else {
    return applyChange(change, live);
  }
};
// MOD: `game.socket` is a Socket.IO client, which says when it drops and when it is back.
play.system.socketSays = (event) => handlers.module({ event });
handlers.module = ({ event, payload, sender }) => {
  for (const [name, listener] of heard) if (name === event) listener(payload, sender);
};
handlers.presence = ({ user: id, active }) => {
  users.get(id).active = active;
  Hooks.callAll("userConnected", users.get(id), active);
};

for (const change of changes) handlers.change(change, false);
for (const id of online) users.get(id).active = true;

for (const path of manifest.styles) {
  element("link", { rel: "stylesheet", href: `modules/${manifest.id}/${path}` }, document.head);
}
for (const path of manifest.esmodules) await import(`/modules/${manifest.id}/${path}`);
await globalThis.otherModule?.();
for (const hook of ["init", "i18nInit", "setup"]) Hooks.callAll(hook);
draw();
Hooks.callAll("ready");
listen();
document.body.dataset.ready = "true";
