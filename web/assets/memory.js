// What a page keeps for its tab, so that a reload or a trip to the checkout leads back to the same order.
const key = (name) => `flashgate:${location.pathname}:${name}`;

// A browser that blocks storage still keeps a history entry's state across a reload.
const historyEntry = {
  getItem: (name) => history.state?.[name] ?? null,
  setItem: (name, value) => history.replaceState({ ...history.state, [name]: value }, ""),
  removeItem: (name) => historyEntry.setItem(name, null),
};

function workingStorage() {
  try {
    sessionStorage.setItem(key("probe"), "yes");
    sessionStorage.removeItem(key("probe"));
    return sessionStorage;
  } catch {
    return historyEntry;
  }
}

const storage = workingStorage();

export const memory = {
  get: (name) => storage.getItem(key(name)),
  set: (name, value) => storage.setItem(key(name), value),
  forget: (name) => storage.removeItem(key(name)),
};
