import { get } from "../api/reading.js";
import { isMe, isRegistered } from "../api/session.js";
import { getVariant } from "../api/variants.js";
import { link } from "../router.js";
import { browserStore } from "../storage.js";
import { el } from "../ui/dom.js";
import { pagedTable } from "../ui/paged-table.js";
import { linkButton, note, page, panel, row, tableRow, tabs } from "../ui/parts.js";
import { count, day, moment, periodName } from "../ui/words.js";
import { rowsFrom, variantTabs } from "./lists.js";
import { METRICS } from "./metrics.js";
import { nameOf } from "./others.js";
import { afterSaving } from "./saving.js";

/** @import { Metric } from "./metrics.js" */

/** @type {[string, string][]} */
const PERIODS = [
  ["", "All time"],
  ["month", "This month"],
  ["week", "This week"],
];
/** @type {[string, string][]} */
const CIRCLES = [
  ["", "Top"],
  ["around", "Around me"],
  ["following", "Following"],
];

/** @type {View} */
export async function leadersScreen(visit) {
  const { query, signal } = visit;
  await afterSaving(visit);
  const variant = await getVariant(query.get("variant") ?? browserStore.read("variant"));
  const metric = Object.keys(METRICS).find((name) => name === query.get("metric")) ?? "wins";
  const period = query.get("period") ?? "";
  const circle = (isRegistered() && query.get("circle")) || "";
  const filters = new URLSearchParams({
    limit: "25",
    ...(period && { period }),
    ...(circle === "around" && { around: "me" }),
    ...(circle === "following" && { following: "true" }),
  });
  /** @type {Schemas["Leaderboard"]} */
  const board = await get(`leaderboards/${variant.name}/${metric}/?${filters}`, signal);

  const href = (/** @type {Record<string, string>} */ change) =>
    link("leaders", { variant: variant.name, metric, period, circle, ...change });
  const isDaily = metric === "daily";
  const { name, column } = METRICS[metric];
  const rows = await rowsFrom(board, visit);
  const rowOf = (/** @type {Schemas["Standing"]} */ standing) => {
    const element = standingRow(standing, METRICS[metric], variant);
    element.toggleAttribute("data-centre", circle === "around" && isMe(standing));
    return element;
  };
  return page(
    "Leaderboards",
    "wide",
    row(
      await variantTabs(variant, (variant) => href({ variant })),
      isDaily
        ? tabs("Day", lastDays(), board.period, (period) => href({ period }))
        : tabs("Period", PERIODS, period, (period) => href({ period })),
    ),
    tabs(
      "Ranking",
      Object.entries(METRICS).map(([key, { name }]) => [key, name]),
      metric,
      // The daily's periods are dates, which the other boards do not take.
      (metric) => href({ metric, period: isDaily === (metric === "daily") ? period : "" }),
    ),
    isRegistered() && tabs("Players", CIRCLES, circle, (circle) => href({ circle })),
    panel(
      `${name} · ${periodName(board.period)}`,
      summary(board),
      board.results.length > 0 && pagedTable(["Rank", "Player", column], rows, rowOf, "standings"),
      isDaily &&
        note(el("a", { href: link("daily", { variant: variant.name }) }, "Play today's deal")),
      circle === "following" && note("To follow a player, open their name or find them."),
    ),
    row(linkButton("Find players", "#/find")),
  );
}

/** @param {Schemas["Leaderboard"]} board */
function summary({ total, me, resets_at, period }) {
  const isPast = period !== "all" && !resets_at;
  const nobody = isPast ? "Nobody was on this board. " : "Nobody is on this board yet. ";
  return note(
    total ? `${count(total, "player")}. ` : nobody,
    me && `Your rank ${isPast ? "was" : "is"} ${me.rank}. `,
    resets_at && `A new board starts ${moment(resets_at)}. `,
    !isRegistered() &&
      el("span", {}, el("a", { href: "#/register" }, "Register"), " to be listed."),
  );
}

/** @param {Schemas["Standing"]} standing @param {Metric} metric @param {Variant} variant */
function standingRow(standing, { format, replays }, variant) {
  const { rank, value, game_id } = standing;
  const replay = { href: link("replay", { game: game_id }), title: "Watch the replay" };
  return tableRow(
    [
      el("span", { class: `place place-${rank}` }, String(rank)),
      el("span", {}, nameOf(standing, variant.name), isMe(standing) && " (you)"),
      replays ? el("a", replay, format(value)) : format(value),
    ],
    isMe(standing) ? "me" : "",
  );
}

/** @returns {[string, string][]} */
function lastDays() {
  return [0, 1, 2].map((ago) => {
    const date = new Date(Date.now() - ago * 86_400_000).toISOString().slice(0, 10);
    return [date, day(date)];
  });
}
