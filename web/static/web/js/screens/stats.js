import { request } from "../api/http.js";
import { get, getAll, getVariant } from "../api/reading.js";
import { isRegistered, session } from "../api/session.js";
import { openGame } from "../play/current.js";
import { go, link, render } from "../router.js";
import { browserStore } from "../storage.js";
import { gamesChart } from "../ui/chart.js";
import { ask } from "../ui/dialogs.js";
import { el } from "../ui/dom.js";
import { pagedTable, variantTabs } from "../ui/lists.js";
import { toast } from "../ui/notices.js";
import { button, figures, linkButton, note, page, panel, row, tableRow } from "../ui/parts.js";
import { day, dealName, duration, endingName, FIGURE_NAMES, NONE } from "../ui/words.js";

const RECENT_GAMES = 20;

/** @type {View} */
export async function statsScreen(query, signal) {
  if (!session) {
    const invitation = note("Your wins, streaks and records will gather here.");
    const play = linkButton("To the table", "#/", "primary");
    return page("Statistics", "narrow", panel("No games yet", invitation, play));
  }
  const variant = await getVariant(query.get("variant") ?? browserStore.read("variant"));
  /** @type {[Schemas["Stats"], Schemas["GamePage"]]} */
  const [stats, games] = await Promise.all([
    get("me/stats/", signal),
    get(`games/?variant=${variant.name}&limit=${RECENT_GAMES}`, signal),
  ]);
  const personal = stats.variants[variant.name];
  const charted = counted(games.results, personal.played);
  const columns = ["Date", "Deal", "Result", "Placed", "Time", "Game"];
  return page(
    "Statistics",
    "wide",
    await variantTabs(variant, (name) => link("stats", { variant: name })),
    panel("Personal", figureTiles(personal)),
    panel(
      "Recent games",
      charted.length ? gamesChart(charted, variant) : note("Finish a game to start your chart."),
      games.results.length > 0 && pagedTable(columns, games, gameRow, "games"),
    ),
    panel(
      "Ranked",
      note(
        "Random and winnable deals, timed from deal to last card. A game with a hint is a loss.",
      ),
      figureTiles(personal.ranked),
    ),
    row(button("Reset statistics", reset, "danger")),
  );
}

/**
 * Another player's public figures.
 * @type {View}
 */
export async function playerScreen(query, signal) {
  const variant = await getVariant(query.get("variant"));
  const path = `players/${encodeURIComponent(query.get("name") ?? "")}/stats/`;
  /** @type {Schemas["PublicStats"]} */
  const { username, variants } = await get(path, signal);
  const canFollow = isRegistered() && username !== session?.user.username;
  return page(
    username,
    "wide",
    await variantTabs(variant, (name) => link("player", { name: username, variant: name })),
    panel("Ranked", figureTiles(variants[variant.name])),
    canFollow && row(await followButton(username)),
  );
}

/**
 * Games outlive a reset, but only the last `played` are in the figures.
 * @param {Game[]} games
 * @param {number} played
 */
function counted(games, played) {
  return games
    .filter(({ ended_at, mode }) => ended_at && mode !== "custom")
    .sort((one, other) => Date.parse(other.ended_at ?? "") - Date.parse(one.ended_at ?? ""))
    .slice(0, played)
    .reverse();
}

/** @param {Figures} of */
function figureTiles(of) {
  return figures(
    [
      ["Played", String(of.played)],
      ["Won", String(of.wins)],
      ["Lost", String(of.losses)],
      ["Abandoned", String(of.abandoned)],
      ["Win rate", of.win_rate === null ? NONE : `${Math.round(of.win_rate * 100)}%`],
      ["Current streak", String(of.current_streak)],
      [FIGURE_NAMES.best_streak, String(of.best_streak)],
      [
        FIGURE_NAMES.fastest_time_ms,
        of.fastest_time_ms === null ? NONE : duration(of.fastest_time_ms),
      ],
      [FIGURE_NAMES.fewest_moves, String(of.fewest_moves ?? NONE)],
      [FIGURE_NAMES.most_cards_placed, String(of.most_cards_placed)],
    ],
    "tiles",
  );
}

/** @param {Game} game */
function gameRow(game) {
  const resume = async () => {
    await openGame(game);
    await go("#/");
  };
  return tableRow(
    [
      day(game.started_at),
      dealName(game),
      endingName(game),
      String(game.cards_placed),
      duration(game.elapsed_ms),
      game.ended_at
        ? el("a", { href: link("replay", { game: game.id }) }, "Replay")
        : button("Resume", resume, "link"),
    ],
    game.status,
  );
}

async function reset() {
  const text =
    "Your personal figures start again from nothing, in every variant. Your games and ranked figures stay.";
  if (!(await ask({ title: "Reset statistics?", text, yes: "Reset" }))) return;
  await request("DELETE", "me/stats/");
  toast("Your statistics are reset.");
  await render();
}

/** @param {string} username */
async function followButton(username) {
  /** @type {Schemas["Followed"][]} */
  const followed = await getAll("me/following/?limit=200");
  let follows = followed.some((player) => player.username === username);
  const toggle = button(follows ? "Unfollow" : "Follow", async () => {
    await request(follows ? "DELETE" : "PUT", `me/following/${encodeURIComponent(username)}/`);
    follows = !follows;
    toggle.textContent = follows ? "Unfollow" : "Follow";
  });
  return toggle;
}
