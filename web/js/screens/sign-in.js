import { getProviders } from "../api/providers.js";
import {
  currentSession,
  get,
  isRegistered,
  keepUser,
  register,
  request,
  signIn,
} from "../client.js";
import { go, link } from "../router.js";
import { tabStore } from "../storage.js";
import { makeUsual, usualGameRequest } from "../table/usual-game.js";
import { el, fill } from "../ui/dom.js";
import { field, form, passwordField } from "../ui/forms.js";
import { toast } from "../ui/notices.js";
import { formPage, linkButton, note } from "../ui/parts.js";
import { providerButtons } from "./provider-buttons.js";

export const USERNAME = { name: "username", autocomplete: "username", required: true };
export const EMAIL = { name: "email", type: "email", autocomplete: "email" };
export const NO_EMAIL = "Without a verified email, a forgotten password cannot be reset.";

/** A name that the server made up. The 201 that would say so may have been lost. */
const MADE_UP_NAME = /^player\d{8}$/;

/** @type {View} */
export async function registerScreen({ query, signal }) {
  if (isRegistered()) return alreadySignedIn(signal);
  const next = keepNext(query);
  const fields = [
    field("Username", USERNAME, "Shown on the leaderboards."),
    passwordField("Password", "password", "new"),
    field("Email (optional)", EMAIL, `We mail you a link to verify it. ${NO_EMAIL}`),
  ];
  const enrol = async (/** @type {Record<string, string>} */ values) => {
    // Read this first, since only unregistered players start on easy.
    const usual = await usualGameRequest();
    await register(values);
    makeUsual(usual);
    await welcome();
  };
  return formPage(
    "Register",
    el("p", {}, "Keep the games you have played, join the leaderboards and play on any device."),
    ...(await otherWays(signal)),
    form(fields, "Register", enrol),
    note("Registered already? ", el("a", { href: link("sign-in", { next }) }, "Sign in")),
  );
}

/** @type {View} */
export async function signInScreen({ query, signal }) {
  if (isRegistered()) return alreadySignedIn(signal);
  const next = keepNext(query);
  const fields = [
    field("Username or verified email", USERNAME),
    passwordField("Password", "password", "current"),
  ];
  const enter = async (/** @type {Record<string, string>} */ values) => {
    await signIn(values);
    await welcome();
    if (isFormerName(values.username))
      toast(`Staff have changed your username. You are now ${currentSession()?.user.username}.`);
  };
  return formPage(
    "Sign in",
    currentSession() &&
      el("p", {}, "After signing in, you can add your guest games to your account."),
    ...(await otherWays(signal)),
    form(fields, "Sign in", enter),
    note(el("a", { href: "#/forgot" }, "Forgot your password?")),
    note("New here? ", el("a", { href: link("register", { next }) }, "Register")),
  );
}

export async function forgotScreen() {
  const outcome = el("p", { role: "status" });
  const fields = [
    field(
      "Email",
      { ...EMAIL, required: true },
      "A newly given email gets links once you have verified it.",
    ),
    field(
      "Username (optional)",
      { ...USERNAME, required: false },
      "If several accounts have that email.",
    ),
  ];
  const send = async (/** @type {Record<string, string>} */ values) => {
    fill(outcome);
    await request("POST", "auth/password/reset/", values);
    const match = values.username ? "that name and verified email" : "that verified email";
    fill(outcome, `If an account has ${match}, a link is on its way to it.`);
  };
  return formPage(
    "Reset your password",
    form(fields, "Mail me a link", send),
    outcome,
    note(el("a", { href: "#/sign-in" }, "Back to signing in")),
  );
}

/** @type {View} */
export async function nameScreen(visit) {
  if (!isRegistered()) return signInScreen(visit);
  const name = el("bdi", {}, currentSession()?.user.username);
  const rename = async (/** @type {Record<string, string>} */ values) => {
    keepUser(await request("PATCH", "me/", values));
    await greet(go);
  };
  return formPage(
    "Choose your name",
    el("p", {}, "For now you are ", name, ". You can also change that later, under Account."),
    form([field("Username", USERNAME, "Shown on the leaderboards.")], "Rename", rename),
    linkButton("Keep this name", tabStore.read("next") ?? "#/"),
  );
}

/** After a sign-in, offers a rename if the name was made up, and otherwise greets the player. */
export function welcome(navigate = go) {
  const isUnnamed =
    !currentSession()?.user.has_password &&
    MADE_UP_NAME.test(currentSession()?.user.username ?? "");
  return isUnnamed ? navigate("#/name") : greet(navigate);
}

/**
 * Besides the present name and the email, only a name that staff have removed can sign in.
 * @param {string} typed what the player has just signed in with
 */
function isFormerName(typed) {
  const name = typed.normalize("NFKC").trim();
  const order = name.localeCompare(currentSession()?.user.username ?? name, "en", {
    sensitivity: "base",
  });
  return !name.includes("@") && order !== 0;
}

/** @param {typeof go} navigate */
function greet(navigate) {
  toast(`Welcome, ${currentSession()?.user.username}.`);
  const next = tabStore.read("next");
  tabStore.write("next", null);
  return navigate(next ?? "#/");
}

/**
 * Stores and returns the screen to go back to. Storing it lets it survive a visit to a provider.
 * @param {URLSearchParams} query
 */
function keepNext(query) {
  const next = query.get("next")?.startsWith("#/") ? query.get("next") : null;
  tabStore.write("next", next);
  return next;
}

/** @param {AbortSignal} signal */
async function otherWays(signal) {
  const providers = await getProviders(signal).catch(() => []); // A password works without them.
  const buttons = providerButtons(providers, { to: "sign-in" });
  return buttons ? [buttons, el("p", { class: "note or" }, "or")] : [];
}

/** @param {AbortSignal} signal */
async function alreadySignedIn(signal) {
  /** @type {User} */
  const { username } = await get("me/", signal); // Another device may have renamed the player.
  const account = el("a", { href: "#/account" }, username);
  return formPage("You are signed in", el("p", {}, "You are playing as ", account, "."));
}
