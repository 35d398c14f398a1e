import { create } from "zustand";
import { createJSONStorage, persist, type StateStorage } from "zustand/middleware";

/** Whether the browser has refused to store something, because its storage is blocked or full. */
export const useStorageFails = create(() => false);

/** With storage blocked or full, the page still works until it is closed. */
const storage: StateStorage = {
  getItem: (key) => attempt(() => localStorage.getItem(key)),
  setItem: (key, value) => attempt(() => localStorage.setItem(key, value)),
  removeItem: (key) => attempt(() => localStorage.removeItem(key)),
};

function attempt<Result>(access: () => Result): Result | null {
  try {
    return access();
  } catch {
    useStorageFails.setState(true, true);
    return null;
  }
}

// Find out before a seat depends on it, with about as much as a game's keys and unsent taps need.
storage.setItem("harmonies.probe", " ".repeat(2000));
storage.removeItem("harmonies.probe");

/**
 * State kept in the browser as `harmonies.NAME`, the same in every tab. Every later release must open it: add fields
 * freely, but changing one needs a new `version` and a `migrate`.
 */
export function stored<State extends object>(name: string, initial: State) {
  const key = `harmonies.${name}`;
  const store = create<State>()(
    persist(() => initial, { name: key, version: 1, storage: createJSONStorage(() => storage) }),
  );
  window.addEventListener("storage", (event) => event.key === key && store.persist.rehydrate());
  return store;
}
