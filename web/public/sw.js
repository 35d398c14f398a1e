// The served page's service worker. It shows turn notices and caches nothing, so the page is always the server's own.
/* global self, URL */

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => {
  const { title, body, lang, tag, url } = event.data.json();
  const options = { body, lang, tag, renotify: true, icon: "/icon-192.png", data: { url } };
  event.waitUntil(self.registration.showNotification(title, options));
});

async function openGame(path) {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const showing = windows.find((each) => new URL(each.url).pathname === path);
  await (showing ? showing.focus() : self.clients.openWindow(path));
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openGame(event.notification.data.url));
});
