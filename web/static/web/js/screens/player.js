/** Another player's public figures. */

import { request } from "../api/http.js";
import { get, getAll } from "../api/reading.js";
import { isMe, isRegistered } from "../api/session.js";
import { getVariant } from "../api/variants.js";
import { Failure } from "../failure.js";
import { link } from "../router.js";
import { figureTiles } from "../ui/figure-tiles.js";
import { button, page, panel, row } from "../ui/parts.js";
import { markFresh } from "../ui/presses.js";
import { variantTabs } from "./lists.js";

/** @type {View} */
export async function playerScreen({ query, signal }) {
  const variant = await getVariant(query.get("variant"));
  /** @type {Schemas["PublicStats"]} */
  const player = await get(`players/${encodeURIComponent(query.get("name") ?? "")}/stats/`, signal);
  const { username } = player;
  const id = String(player.player_id);
  if ((query.get("id") ?? id) !== id) throw new Failure("That player has changed their name.");
  return page(
    username,
    "wide",
    await variantTabs(variant, (name) => link("player", { name: username, id, variant: name })),
    panel("Ranked", figureTiles(player.variants[variant.name])),
    isRegistered() && !isMe(player) && row(await followButton(player, signal)),
  );
}

/** @param {Schemas["PublicStats"]} player @param {AbortSignal} signal */
async function followButton({ player_id, username }, signal) {
  /** @type {Schemas["Followed"][]} */
  const followed = await getAll("me/following/?limit=200", signal);
  let follows = followed.some((other) => other.player_id === player_id);
  const toggle = button(follows ? "Unfollow" : "Follow", async () => {
    await request(follows ? "DELETE" : "PUT", `me/following/${encodeURIComponent(username)}/`);
    follows = !follows;
    toggle.textContent = follows ? "Unfollow" : "Follow";
    markFresh(toggle);
  });
  return toggle;
}
