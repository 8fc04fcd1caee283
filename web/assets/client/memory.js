// What a page keeps for its tab, so that a reload or a trip to the checkout leads back to the same order.
// A browser that blocks storage still keeps a history entry's state across a reload.
/** @type {Pick<Storage, "getItem" | "setItem" | "removeItem">} */
const historyEntry = {
  getItem: (name) => history.state?.[name] ?? null,
  setItem: (name, value) => history.replaceState({ ...history.state, [name]: value }, ""),
  removeItem: (name) => history.replaceState({ ...history.state, [name]: null }, ""),
};

function workingStorage() {
  try {
    sessionStorage.setItem("flashgate:probe", "yes");
    sessionStorage.removeItem("flashgate:probe");
    return sessionStorage;
  } catch {
    return historyEntry;
  }
}

const storage = workingStorage();

/** @param {string} scope */
export function memoryOf(scope) {
  const prefix = `flashgate:${scope}:`;
  return {
    /** @param {string} name */
    get: (name) => storage.getItem(prefix + name),
    /** @type {(name: string, value: string) => void} */
    set: (name, value) => storage.setItem(prefix + name, value),
    /** @param {string} name */
    forget: (name) => storage.removeItem(prefix + name),
  };
}
