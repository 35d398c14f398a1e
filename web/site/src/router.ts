import type { RouterProps } from "wouter";
import { navigate, useLocationProperty } from "wouter/use-browser-location";

const part = (index: number) => () => (location.hash.slice(1) || "/").split("?")[index] ?? "";
const [path, search] = [part(0), part(1)];
const hrefs = (address: string) => `#${address}`;
const go: typeof navigate = (address, options) => navigate(hrefs(String(address)), options);

/** Addresses go after `#`, so that a plain file server serves them all, and never sees the game in a link. */
export const inFragment: Omit<RouterProps, "children"> = {
  hook: function usePath() {
    return [useLocationProperty(path), go];
  },
  searchHook: function useSearch() {
    return useLocationProperty(search);
  },
  hrefs,
};
