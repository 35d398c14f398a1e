// Keeps the whole site for use with no network. A new version waits until no page of the old one is open.
import { precacheAndRoute, type PrecacheEntry } from "workbox-precaching";

interface Scope {
  __WB_MANIFEST: PrecacheEntry[];
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: MessageEvent & { waitUntil(done: unknown): void }) => void): void;
}
declare const self: Scope;

// Chats add their own parameters to a link.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/.*/] });

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

/** The home page asks for the update. Another tab may be in the middle of a turn, and needs the old files. */
async function updateIfAlone(): Promise<boolean> {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = pages.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1;
  if (alone) void self.skipWaiting();
  return alone;
}

self.addEventListener("message", (event) =>
  event.waitUntil(updateIfAlone().then((alone) => event.ports[0]?.postMessage(alone))),
);
