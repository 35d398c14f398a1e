import { Workbox } from "workbox-window";
import { useStatus } from "./status";

let keeper: Workbox | undefined;

/** Have the service worker keep the site, and look for a newer one. Plain http and some private windows have none. */
export function keepForOffline() {
  if (keeper || !("serviceWorker" in navigator)) return;
  const started = (keeper = new Workbox("sw.js"));
  started.addEventListener("waiting", () => useStatus.setState({ updateWaits: true }));
  void started.controlling.then(() => useStatus.setState({ worksOffline: true }));
  started.register().catch(() => undefined);
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || started.update().catch(() => undefined));
}

/** Reload into the newer version. Returns false if another tab of the site is in the way. */
export async function update(): Promise<boolean> {
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  return keeper?.messageSW({ type: "update" });
}
