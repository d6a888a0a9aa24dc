import { register, signIn } from "../api/accounts.js";
import { request } from "../api/http.js";
import { get } from "../api/reading.js";
import { isRegistered, playerId, session } from "../api/session.js";
import { go } from "../router.js";
import { el, fill } from "../ui/dom.js";
import { field, form, passwordField } from "../ui/forms.js";
import { toast } from "../ui/notices.js";
import { note, page } from "../ui/parts.js";

export const USERNAME = { name: "username", autocomplete: "username", required: true };
export const EMAIL = { name: "email", type: "email", autocomplete: "email" };

/** @type {View} */
export async function registerScreen({ signal }) {
  if (isRegistered()) return alreadySignedIn(signal);
  const fields = [
    field("Username", USERNAME, "Shown on the leaderboards."),
    passwordField("Password", "password", "new"),
    field("Email (optional)", EMAIL, "Used only to reset your password."),
  ];
  return formPage(
    "Register",
    el("p", {}, "Keep the games you have played, join the leaderboards and play on any device."),
    form(fields, "Register", (values) => welcome(register(values))),
    note("Registered already? ", el("a", { href: "#/sign-in" }, "Sign in")),
  );
}

/** @type {View} */
export async function signInScreen({ signal, games }) {
  if (isRegistered()) return alreadySignedIn(signal);
  const fields = [field("Username", USERNAME), passwordField("Password", "password", "current")];
  const enter = async (/** @type {Record<string, string>} */ values) => {
    const guest = playerId();
    await signIn(values);
    if (guest !== null) games.forget(guest, { keepUnsent: false }); // a guest has no way back
  };
  return formPage(
    "Sign in",
    session && el("p", {}, "Signing in leaves your guest games behind. To keep them, register."),
    form(fields, "Sign in", (values) => welcome(enter(values))),
    note(el("a", { href: "#/forgot" }, "Forgot your password?")),
    note("New here? ", el("a", { href: "#/register" }, "Register")),
  );
}

export async function forgotScreen() {
  const outcome = el("p", { role: "status" });
  const send = async (/** @type {Record<string, string>} */ values) => {
    await request("POST", "auth/password/reset/", values);
    fill(outcome, "If an account has that address, a link is on its way to it.");
  };
  return formPage(
    "Reset your password",
    form([field("Email", { ...EMAIL, required: true })], "Mail me a link", send),
    outcome,
    note(el("a", { href: "#/sign-in" }, "Back to signing in")),
  );
}

/** @param {Promise<void>} entering */
async function welcome(entering) {
  await entering;
  toast(`Welcome, ${session?.user.username}.`);
  await go("#/");
}

/** @param {AbortSignal} signal */
async function alreadySignedIn(signal) {
  /** @type {User} */
  const { username } = await get("me/", signal); // it may have been changed on another device
  const account = el("a", { href: "#/account" }, username);
  return formPage("You are signed in", el("p", {}, "You are playing as ", account, "."));
}

/** @param {string} title @param {Child[]} children */
function formPage(title, ...children) {
  return page(title, "narrow", el("div", { class: "panel stack" }, ...children));
}
