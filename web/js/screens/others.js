/** Another player's name, and the controls that act on them. */

import { sendReport, setBlocked, setFollowing } from "../api/players.js";
import { isMe, isRegistered } from "../client.js";
import { link, render } from "../router.js";
import { ask, openDialog } from "../ui/dialogs.js";
import { el } from "../ui/dom.js";
import { field, form, radios } from "../ui/forms.js";
import { plainName } from "../ui/names.js";
import { toast } from "../ui/notices.js";
import { button } from "../ui/parts.js";
import { markFresh } from "../ui/presses.js";

/** @typedef {{player_id: User["id"], username: string, blocked?: boolean}} Named */
/** @typedef {Omit<Named, "username"> & {username: string | null, departed?: boolean}} Anyone */

/** @type {import("../ui/forms.js").Option[]} */
const REASONS = [
  ["name", "Name", "Their name is offensive, or passes for someone else's."],
  ["cheating", "Cheating", "Their results do not look like a person's own play."],
  ["other", "Other", "Say in the note what is wrong."],
];
/** @type {typeof REASONS} */
const CUP_REASONS = [["name", "Name", "The cup's name is offensive or misleading."], REASONS[2]];

/**
 * Returns a profile's link. It has the id too, so that it never leads to the name's next owner.
 * @param {Named} player
 * @param {string} [variant]
 */
export function profileLink({ username, player_id }, variant) {
  return link("player", { name: username, id: String(player_id), variant });
}

/** @param {Anyone} player @param {string} [variant] */
export function nameOf(player, variant) {
  const { username, blocked } = player;
  if (blocked || !username) return el("em", {}, plainName(player));
  return el("a", { href: profileLink({ ...player, username }, variant) }, el("bdi", {}, username));
}

/** @param {Schemas["PublicPlayer"]} player */
export function followButton(player, style = "") {
  if (!isRegistered() || isMe(player) || player.blocked) return null;
  let follows = Boolean(player.following);
  const label = () => (follows ? "Unfollow" : "Follow");
  const change = async () => {
    await setFollowing(player.username, !follows);
    follows = !follows;
    toggle.textContent = label();
    markFresh(toggle);
  };
  const toggle = button(label(), change, style);
  return toggle;
}

/** @param {Named} player */
export async function block({ player_id }) {
  const text =
    "Their name is hidden from you, and neither of you follows the other any more. You both leave each other's cups, except those in which you have started a deal. They are not told. You can undo this under Account.";
  if (!(await ask({ title: "Block this player?", text, yes: "Block" }))) return;
  await setBlocked(player_id, true);
  toast("That player is blocked.");
  await render();
}

/** @param {Named} player */
export async function unblock({ player_id, username }) {
  await setBlocked(player_id, false);
  toast(`${username} is no longer blocked.`);
  await render();
}

/** @param {{player_id: User["id"]}} player @param {{game?: Game, cup?: Cup}} [theirs] */
export function report({ player_id }, { game, cup } = {}) {
  const thing = (game && "game") ?? (cup && "cup");
  const fields = [
    radios("Reason", "reason", cup ? CUP_REASONS : REASONS, game ? "cheating" : "name"),
    field(
      "Note (optional)",
      { name: "note", maxlength: 1000, autocapitalize: "sentences", spellcheck: "true" },
      `Staff see your report${thing ? ` with this ${thing}` : ""}. The player is not told.`,
    ),
  ];
  const send = async (/** @type {Record<string, string>} */ values) => {
    const reason = /** @type {Schemas["ReportReason"]} */ (values.reason);
    await sendReport({
      player_id,
      reason,
      note: values.note.trim() || undefined,
      game_id: game?.id,
      cup: cup?.code,
    });
    dialog.close();
    toast("Thank you. Staff will look at your report.");
  };
  const dialog = openDialog(`Report this ${thing ?? "player"}`, form(fields, "Send report", send));
}
