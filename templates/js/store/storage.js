// The only code that touches localStorage and sessionStorage.

/** @typedef {ReturnType<typeof openStorage> & {whole?: ReturnType<typeof openStorage>}} Storage */
/**
 * @typedef {object} Draft what one tab has half done, kept through a reload. It is dropped when its context changes.
 * @property {(context: string) => any} load
 * @property {(context: string, value: unknown) => void} save
 */

/**
 * Opens one site's part of localStorage. What the browser will not store is kept in memory.
 * @param {string} base the site's path, since several sites may share an origin
 * @param {() => void} onFailure called the first time that storage fails
 */
export function openStorage(base, onFailure) {
  const prefix = `numberchain:${base}:`;
  /** @type {Map<string, string>} */
  const unsaved = new Map();
  /** @type {(() => void)[]} */
  const ownWatchers = [];
  const tellWatchers = () => {
    for (const watcher of ownWatchers) watcher();
  };
  let hasFailed = false;

  /**
   * @template T
   * @param {() => T} action
   */
  function attempt(action) {
    try {
      return action();
    } catch {
      if (!hasFailed) onFailure();
      hasFailed = true;
    }
  }

  /** @param {string} key */
  const read = (key) => unsaved.get(key) ?? attempt(() => localStorage.getItem(prefix + key)) ?? null;

  /** @param {string} key */
  function remove(key) {
    unsaved.delete(key);
    attempt(() => localStorage.removeItem(prefix + key));
    tellWatchers();
  }

  /** Tries everything that is waiting, since room may have been made. */
  function flush() {
    for (const [key, text] of unsaved) {
      attempt(() => {
        localStorage.setItem(prefix + key, text);
        unsaved.delete(key);
      });
    }
  }

  return {
    read,
    remove,

    /**
     * @param {string} key
     * @param {string} text
     */
    write(key, text) {
      unsaved.set(key, text);
      flush();
      tellWatchers();
    },

    hasUnsaved: () => unsaved.size > 0,

    /** Asks the browser not to clear storage when it is idle or short of room. */
    persist: () => navigator.storage?.persist?.().catch(() => {}),

    keys() {
      const stored = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix));
      return [...new Set([...unsaved.keys(), ...stored.map((key) => key.slice(prefix.length))])];
    },

    /**
     * Losing a draft loses no result, so a failure goes unreported.
     * @param {string} name
     * @returns {Draft}
     */
    draft: (name) => ({
      load(context) {
        try {
          return JSON.parse(sessionStorage[prefix + name])[context];
        } catch {}
      },
      save(context, value) {
        try {
          sessionStorage[prefix + name] = JSON.stringify({ [context]: value });
        } catch {}
      },
    }),

    /**
     * Calls back when another tab may have changed something. The callback must not write, or it may undo that change.
     * @param {() => void} onChange
     * @param {AbortSignal} [signal] ends the watch
     */
    watch(onChange, signal) {
      addEventListener(
        "storage",
        ({ key }) => {
          if (key && !key.startsWith(prefix)) return;
          if (key) unsaved.delete(key.slice(prefix.length));
          onChange();
        },
        { signal },
      );
      // A page that was frozen in the history heard no events.
      addEventListener("pageshow", (event) => event.persisted && onChange(), { signal });
    },

    /**
     * Like `watch`, but for this tab's changes too.
     * @param {() => void} onChange
     */
    watchAllTabs(onChange) {
      ownWatchers.push(onChange);
      this.watch(onChange);
    },
  };
}

/**
 * One game's part of a site's storage. The main game's part is the whole, and has all that is not a game's.
 * @param {Storage} storage any part
 * @param {string} game its name
 * @returns {Storage}
 */
export function storageOfGame(storage, game) {
  const whole = storage.whole ?? storage;
  const prefix = game && `game:${game}:`;
  return {
    ...whole,
    whole,
    read: (key) => whole.read(prefix + key),
    write: (key, text) => whole.write(prefix + key, text),
    remove: (key) => whole.remove(prefix + key),
    keys: () => whole.keys().flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : [])),
  };
}

/**
 * The names of the games besides the main one that have anything stored, even those that the site has dropped.
 * @param {Storage} whole
 */
export const storedGames = (whole) => [...new Set(whole.keys().flatMap((key) => /^game:([^:]+)/.exec(key)?.[1] ?? []))];

/**
 * Reads a stored value, or gives nothing if it is missing or invalid.
 * @template T
 * @param {Storage} storage
 * @param {string} key
 * @param {(value: any) => T} check throws if the value is invalid
 */
export function readChecked(storage, key, check) {
  try {
    return check(JSON.parse(storage.read(key) ?? ""));
  } catch {}
}

/**
 * Finds where a value lives. One that this release cannot read, being damaged or
 * newer, is left as it is, and the value goes beside it under the same key with a "~".
 * @template T
 * @param {Storage} storage
 * @param {string} key
 * @param {(value: any) => T} check
 * @returns {{key: string, value?: T}}
 */
export function locate(storage, key, check) {
  const value = readChecked(storage, key, check);
  return value || storage.read(key) === null ? { key, value } : locate(storage, `${key}~`, check);
}
