/** The requests that change who is playing. */

import { request } from "./http.js";
import { keepSession, rereadSession, session, switchSession } from "./session.js";

/** Makes a guest of a visitor. Tabs take turns, or each would make its own. */
export async function ensurePlayer() {
  if (!session) await (navigator.locks?.request("addiction.guest", makeGuest) ?? makeGuest());
}

async function makeGuest() {
  if (rereadSession()) return;
  const guest = await request("POST", "auth/guest/", { device: deviceLabel() }, { seconds: 10 });
  if (!rereadSession()) keepSession(guest);
}

/**
 * A guest keeps their token and games.
 * @param {Record<string, string>} fields
 */
export async function register(fields) {
  keepSession(await request("POST", "auth/register/", { ...fields, device: deviceLabel() }));
}

/** @param {Record<string, string>} fields */
export async function signIn(fields) {
  switchSession(await request("POST", "auth/login/", { ...fields, device: deviceLabel() }));
}

export async function signOut() {
  await request("POST", "auth/logout/");
  switchSession(null);
}

/** @param {Schemas["DeletionRequest"]} fields */
export async function deleteAccount(fields) {
  await request("POST", "me/delete/", fields);
  switchSession(null);
}

/** @param {User} user */
export function keepUser(user) {
  if (session?.user.id === user.id) keepSession({ ...session, user });
}

/** Each browser claims to be those listed after it, so the order matters. */
function deviceLabel() {
  /** @param {string[]} names */
  const first = (...names) => names.find((name) => navigator.userAgent.includes(name));
  const browser = first("Firefox", "Edg", "Chrome", "Safari")?.replace("Edg", "Edge");
  const system = first("Android", "iPhone", "iPad", "Windows", "Mac", "Linux");
  return [browser ?? "Browser", system].filter(Boolean).join(" on ");
}
