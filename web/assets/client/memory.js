// What a page keeps: for its tab, or for all tabs of the browser.
// A browser that blocks storage still keeps a history entry's state across a reload.

/** @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem">} Store */

/** @type {Store} */
const historyEntry = {
  getItem: (name) => history.state?.[name] ?? null,
  setItem: (name, value) => history.replaceState({ ...history.state, [name]: value }, ""),
  removeItem: (name) => history.replaceState({ ...history.state, [name]: null }, ""),
};

/** @param {"sessionStorage" | "localStorage"} name */
function working(name) {
  try {
    window[name].setItem("flashgate:probe", "yes");
    window[name].removeItem("flashgate:probe");
    return window[name];
  } catch {
    return undefined;
  }
}

const tabStore = working("sessionStorage") ?? historyEntry;
const sharedStore = working("localStorage") ?? tabStore;

/** Whether the shared memory is still there after a trip to the shop. */
export const outlastsATrip = sharedStore !== historyEntry;

/** @param {string} scope */
export function memoryOf(scope, store = tabStore) {
  const prefix = `flashgate:${scope}:`;
  return {
    /** @param {string} name */
    get: (name) => store.getItem(prefix + name),
    /** @type {(name: string, value: string) => void} */
    set: (name, value) => store.setItem(prefix + name, value),
    /** @param {string} name */
    forget: (name) => store.removeItem(prefix + name),
  };
}

/** @param {string} scope */
export const sharedMemoryOf = (scope) => memoryOf(scope, sharedStore);
