import { deleteAccount, keepUser, signOut } from "../api/accounts.js";
import { request } from "../api/http.js";
import { get, getAll } from "../api/reading.js";
import { session } from "../api/session.js";
import { link, render } from "../router.js";
import { guestWarning } from "../table/guest-warning.js";
import { ask, openDialog } from "../ui/dialogs.js";
import { el } from "../ui/dom.js";
import { field, form, passwordField } from "../ui/forms.js";
import { toast } from "../ui/notices.js";
import { button, linkButton, note, page, panel, row } from "../ui/parts.js";
import { day } from "../ui/words.js";
import { EMAIL, USERNAME } from "./sign-in.js";

/** @type {View} */
export async function accountScreen({ signal, games }) {
  if (!session) return page("Account", "narrow", invitation("You are not signed in"));
  /** @type {User} */
  const user = await get("me/", signal);
  keepUser(user);
  if (user.is_guest)
    return page("Account", "narrow", invitation("You are a guest"), data(user, games));
  const [devices, followed] = await Promise.all([
    getAll("auth/tokens/", signal),
    getAll("me/following/", signal),
  ]);
  const leave = async () => {
    await games.flush();
    const text =
      "Some of your play is not on the server yet. It stays in this browser, and is sent when you sign in here again.";
    const isUnsent = games.all.some((live) => live.hasUnsentPlay);
    if (isUnsent && !(await ask({ title: "Sign out?", text, yes: "Sign out" }))) return;
    await signOut();
    games.forget(user.id, { keepUnsent: true });
  };
  return page(
    "Account",
    "narrow",
    panel(
      "Profile",
      el(
        "ul",
        { class: "list" },
        item(
          user.username,
          "Username",
          button("Rename", () => rename(user), "small"),
        ),
        item(
          user.email ?? "None",
          "Email",
          button("Change email", () => changeEmail(user), "small"),
        ),
      ),
      row(button("Change password", changePassword), button("Sign out", leave)),
    ),
    panel("Devices", el("ul", { class: "list" }, ...devices.map(deviceItem))),
    followed.length > 0 &&
      panel("Following", el("ul", { class: "list" }, ...followed.map(followedItem))),
    data(user, games),
  );
}

/** @param {string} title */
function invitation(title) {
  return panel(
    title,
    el("p", {}, "With an account you can play on any device and join the leaderboards."),
    guestWarning(),
    row(linkButton("Sign in", "#/sign-in"), linkButton("Register", "#/register", "primary")),
  );
}

/** @param {Child} name @param {string} detail @param {Child} action */
function item(name, detail, action) {
  return el("li", {}, el("div", {}, el("bdi", {}, name), note(detail)), action);
}

/** @param {Schemas["Device"]} device */
function deviceItem({ id, device, current, last_used_on }) {
  const revoke = button(
    "Revoke",
    () => change("DELETE", `auth/tokens/${id}/`, "That device is signed out."),
    "small",
  );
  const detail = current ? "This device" : `Last used ${day(last_used_on)}`;
  return item(device || "Unnamed device", detail, !current && revoke);
}

/** @param {Schemas["Followed"]} player */
function followedItem({ username, player_id }) {
  const path = `me/following/${encodeURIComponent(username)}/`;
  const unfollow = button(
    "Unfollow",
    () => change("DELETE", path, `You no longer follow ${username}.`),
    "small",
  );
  return item(
    el("a", { href: link("player", { name: username, id: String(player_id) }) }, username),
    "",
    unfollow,
  );
}

/** @param {User} user @param {Library} games */
function data(user, games) {
  return panel(
    "Your data",
    note("Download your profile, games and figures as JSON, or delete them all."),
    row(
      button("Download", download),
      button("Delete account", () => confirmDeletion(user, games), "danger"),
    ),
  );
}

/** @param {string} method @param {string} path @param {string} done @param {object} [body] */
async function change(method, path, done, body) {
  await request(method, path, body);
  toast(done);
  if (location.hash === "#/account") await render();
}

/**
 * @param {string} title
 * @param {Child[]} fields
 * @param {(values: Record<string, string>) => unknown} submit
 */
function formDialog(title, fields, submit, style = "primary") {
  openDialog(title, form(fields, title, submit, style))
    .querySelector("input")
    ?.focus();
}

/** @param {User} user */
function rename({ username }) {
  formDialog("Rename", [field("Username", { ...USERNAME, value: username })], (values) =>
    change("PATCH", "me/", "Your name is changed.", values),
  );
}

/** @param {User} user */
function changeEmail(user) {
  const fields = [
    field("Email", { ...EMAIL, value: user.email }, "Leave it empty to remove it."),
    passwordField("Password", "password", "current"),
  ];
  formDialog("Change email", fields, ({ email, password }) =>
    change("PATCH", "me/", "Your email is changed.", { email: email || null, password }),
  );
}

function changePassword() {
  const fields = [
    passwordField("Current password", "old_password", "current"),
    passwordField("New password", "new_password", "new"),
  ];
  formDialog("Change password", fields, (values) =>
    change("POST", "auth/password/", "Password changed. Other devices are signed out.", values),
  );
}

/** @param {User} user @param {Library} games */
function confirmDeletion({ id, is_guest }, games) {
  const fields = [
    el("p", {}, "This removes your games, statistics and leaderboard entries for good."),
    !is_guest && passwordField("Password", "password", "current"),
  ];
  const remove = async (/** @type {Record<string, string>} */ values) => {
    await deleteAccount(values);
    games.forget(id, { keepUnsent: false });
    toast("Your account is deleted.");
  };
  formDialog("Delete account", fields, remove, "danger");
}

async function download() {
  const everything = await request("GET", "me/export/", undefined, { seconds: 300 });
  const file = new Blob([JSON.stringify(everything)], { type: "application/json" });
  el("a", { href: URL.createObjectURL(file), download: "addiction-solitaire.json" }).click();
}
