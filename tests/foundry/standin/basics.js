/** What the language and Lit ask of any value. */
const PROBES = /^(then$|toJSON$|_\$lit)/;

/** Throws on anything that the stand-in does not model. */
export function strict(name, target) {
  return new Proxy(target, {
    get(object, key, receiver) {
      if (key in object || typeof key === "symbol" || PROBES.test(key)) {
        return Reflect.get(object, key, receiver);
      }
      throw unmodelled(`${name}.${key}`);
    },
  });
}

/** Reported as well as thrown, so that a test fails even if the module catches it. */
export function unmodelled(what) {
  const error = new Error(`The stand-in does not model ${what}`);
  reportError(error);
  return error;
}

const plain = (value) => value?.constructor === Object;

// T13 common/utils/helpers.d.mts
export const utils = {
  getProperty: (object, path) =>
    path
      .split(".")
      .reduce(
        (at, key) => (at && typeof at === "object" && key in at ? at[key] : undefined),
        object,
      ),
  setProperty(object, path, value) {
    const keys = path.split(".");
    const last = keys.pop();
    for (const key of keys) object = object[key] ??= {};
    object[last] = value;
  },
  isNewerVersion: (a, b) => a.localeCompare(b, "en", { numeric: true }) > 0,
  randomID: () =>
    Array.from({ length: 16 }, () => Math.floor(Math.random() * 36).toString(36)).join(""),
  escapeHTML: (text) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`),
};

export function expanded(changes) {
  const whole = {};
  for (const [path, value] of Object.entries(changes)) utils.setProperty(whole, path, value);
  return whole;
}

export function merge(into, changes) {
  for (const [key, value] of Object.entries(changes)) {
    into[key] = plain(value) && plain(into[key]) ? merge(into[key], value) : structuredClone(value);
  }
  return into;
}

// T13 common/utils/collection.d.mts: a Map that iterates over its values.
export class Collection extends Map {
  get contents() {
    return [...this.values()];
  }
  [Symbol.iterator]() {
    return this.values();
  }
}
for (const method of ["filter", "find", "some", "map"]) {
  Collection.prototype[method] = function (test) {
    return this.contents[method](test);
  };
}

// T13 client/helpers/hooks.d.mts
const listeners = new Map();
let count = 0;
const run = (name, values, stoppable) =>
  [...listeners].every(([id, { hook, listener, once }]) => {
    if (hook !== name) return true;
    if (once) listeners.delete(id);
    try {
      return listener(...values) !== false || !stoppable;
    } catch (error) {
      reportError(error);
      return true;
    }
  });
export const Hooks = strict("Hooks", {
  on(hook, listener, { once } = {}) {
    listeners.set(++count, { hook, listener, once });
    return count;
  },
  once: (hook, listener) => Hooks.on(hook, listener, { once: true }),
  off: (_hook, id) => listeners.delete(id),
  call: (name, ...values) => run(name, values, true),
  callAll: (name, ...values) => run(name, values, false),
});
