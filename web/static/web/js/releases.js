/** Installs the service worker, and moves to a new release once that has been fetched. */

import { browserStore } from "./storage.js";

export function followReleases() {
  const workers = navigator.serviceWorker; // missing over plain HTTP
  if (!workers) return;
  // Without one the client still works, though it needs the network to open.
  workers.register("/service-worker.js").catch(() => {});

  // An installed app may stay open for weeks without the navigation that would look for a release.
  document.addEventListener("visibilitychange", async () => {
    if (!document.hidden) (await workers.getRegistration())?.update().catch(() => {});
  });

  let release = workers.controller;
  workers.addEventListener("controllerchange", () => {
    // Games are in the store, so a reload between two screens costs nothing.
    if (release) addEventListener("hashchange", () => browserStore.isDurable && location.reload());
    release = workers.controller;
  });
}
