/** The account changes that need confirming, with the password or else through a provider. */

import { providersOfAccount } from "../api/providers.js";
import { currentSession, deleteAccount, request } from "../client.js";
import { render } from "../router.js";
import { formDialog, openDialog } from "../ui/dialogs.js";
import { el } from "../ui/dom.js";
import { field, passwordField } from "../ui/forms.js";
import { toast } from "../ui/notices.js";
import { providerButtons } from "./provider-buttons.js";
import { EMAIL, NO_EMAIL } from "./sign-in.js";

const SUSPENSION_STAYS =
  "Your suspension outlasts the account. Until its end, we keep its reason and a one-way hash of each linked sign-in and of your verified email, which no account can then use.";

/** @param {string} method @param {string} path @param {string} done @param {object} [body] */
export async function save(method, path, done, body) {
  await request(method, path, body);
  toast(done);
  if (location.hash === "#/account") await render();
}

/**
 * Opens a change's form. An account without a password signs in at its provider first. That way
 * nothing typed has to be stored meanwhile, and returning from the provider changes nothing by
 * itself.
 * @param {Change} change
 * @param {IdToken} [confirm] the ID token from that sign-in
 */
export async function openChange(change, confirm) {
  const user = currentSession()?.user;
  if (!user) return;
  const { title, fields, submit, style } = formFor(change, user);
  if (!user.has_password && !user.is_guest && !confirm) return askForTrip(title, change);
  formDialog(title, fields, (values) => submit({ ...values, confirm }), style);
}

/**
 * @param {Change} change
 * @param {User} user
 * @returns {{title: string, fields: Child[], submit: (body: any) => unknown, style?: string}}
 */
function formFor(change, { email, has_password, suspended_until }) {
  const password = has_password && passwordField("Password", "password", "current");
  switch (change.kind) {
    case "email":
      return {
        title: "Change email",
        fields: [
          field("Email", { ...EMAIL, value: email }, `Leave it empty to remove it. ${NO_EMAIL}`),
          password,
        ],
        submit: (body) =>
          save("PATCH", "me/", emailOutcome(email, body.email), {
            ...body,
            email: body.email || null,
          }),
      };
    case "password": {
      const done = `Password ${has_password ? "changed" : "set"}. Other devices are signed out.`;
      return {
        title: has_password ? "Change password" : "Set a password",
        fields: [
          has_password && passwordField("Current password", "old_password", "current"),
          passwordField("New password", "new_password", "new"),
        ],
        submit: (body) => save("POST", "auth/password/", done, body),
      };
    }
    case "link": {
      const { name } = change.provider;
      return {
        title: `Link ${name}`,
        fields: [
          el("p", {}, `That ${name} account will be able to sign in to this one.`),
          password,
        ],
        submit: (body) =>
          save("POST", "me/identities/", `${name} is linked.`, { ...body, ...change.idToken }),
      };
    }
    case "unlink": {
      const { id, name } = change.provider;
      return {
        title: `Unlink ${name}`,
        fields: [el("p", {}, `You will no longer be able to sign in with ${name}.`), password],
        submit: (body) => save("POST", `me/identities/${id}/unlink/`, `${name} is unlinked.`, body),
      };
    }
    case "delete":
      return {
        title: "Delete account",
        fields: [
          el("p", {}, "This removes your games, statistics and leaderboard entries for good."),
          suspended_until && el("p", {}, SUSPENSION_STAYS),
          password,
        ],
        submit: deleteAccount,
        style: "danger",
      };
  }
}

/** @param {string | null} before @param {string} after */
function emailOutcome(before, after) {
  if (after === (before ?? "")) return "Your email is unchanged.";
  return after ? "Your email is changed. Open the link we mail to it." : "Your email is removed.";
}

/** @param {string} title @param {Change} change */
async function askForTrip(title, change) {
  const linked = (await providersOfAccount()).filter(({ isLinked }) => isLinked);
  const buttons = providerButtons(linked, { to: "confirm", change });
  const text = buttons
    ? "First sign in again, to show that it is you. You then come back here to finish."
    : "Your way of signing in works only in the app, so please do this there.";
  if (location.hash === "#/account") openDialog(title, el("p", {}, text), buttons);
}
