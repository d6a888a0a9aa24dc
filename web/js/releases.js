/** Installs the service worker, and moves to a new release once that has been fetched. */

import { browserStore } from "./storage.js";

export function followReleases() {
  const workers = navigator.serviceWorker; // It is undefined over plain HTTP.
  if (!workers) return;
  // Without a service worker the client still works, but needs the network to open.
  workers.register("/service-worker.js").catch(() => {});

  // Browsers check for a new worker on navigation, which an installed app may not do for weeks.
  document.addEventListener("visibilitychange", async () => {
    if (!document.hidden) (await workers.getRegistration())?.update().catch(() => {});
  });

  let release = workers.controller;
  workers.addEventListener("controllerchange", () => {
    // Games are saved in the browser, so a reload between two screens loses nothing.
    if (release) addEventListener("hashchange", () => browserStore.isDurable && location.reload());
    release = workers.controller;
  });
}
