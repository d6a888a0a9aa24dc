import { dailyOn, isClosed } from "../api/dailies.js";
import { get, getVariant, isMe, isRegistered, serverNow } from "../client.js";
import { link } from "../router.js";
import { browserStore } from "../storage.js";
import { ratedButton } from "../table/rated-entry.js";
import { addDays } from "../ui/dates.js";
import { el } from "../ui/dom.js";
import { pagedTable } from "../ui/paged-table.js";
import { linkButton, note, page, panel, place, row, tableRow, tabs } from "../ui/parts.js";
import { PROVISIONAL } from "../ui/unranked.js";
import { count, day, deadline, moment, periodName, preciseTime } from "../ui/words.js";
import { rowsFrom, variantTabs } from "./lists.js";
import { METRICS } from "./metrics.js";
import { nameOf } from "./others.js";
import { whyNotListed } from "./rating.js";
import { afterSaving } from "./saving.js";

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
const NOT_ON_BOARD = "You are not on this board, so these are its top players.";

/** @type {View} */
export async function leadersScreen(visit) {
  const { query, signal, games } = visit;
  await afterSaving(visit);
  const variant = await getVariant(query.get("variant") ?? browserStore.read("variant"));
  // The rating has no periods, so a link that names only a period leads to the next board.
  const usual = query.get("period") ? "wins" : "rating";
  const metric = Object.keys(METRICS).find((name) => name === query.get("metric")) ?? usual;
  const isRating = metric === "rating";
  const period = (!isRating && query.get("period")) || "";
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
  const { name, column, isDaily = false } = METRICS[metric];
  const today = isDaily && (await dailyOn(variant.name, null, signal));
  const isOpen = await canChange(board, today, signal);
  const rows = await rowsFrom(board, visit);
  const rowOf = (/** @type {Schemas["Standing"]} */ standing) => {
    const element = standingRow(standing, metric, variant, isOpen);
    element.toggleAttribute("data-centre", circle === "around" && isMe(standing));
    return element;
  };
  return page(
    "Leaderboards",
    "wide",
    row(
      await variantTabs(variant, (variant) => href({ variant })),
      today
        ? tabs("Day", lastDays(today.date), board.period, (period) => href({ period }))
        : !isRating && tabs("Period", PERIODS, period, (period) => href({ period })),
    ),
    tabs(
      "Ranking",
      Object.entries(METRICS).map(([key, { name }]) => [key, name]),
      metric,
      // The daily's periods are dates, which the other boards do not take.
      (metric) =>
        href({ metric, period: isDaily === Boolean(METRICS[metric].isDaily) ? period : "" }),
    ),
    isRegistered() && tabs("Players", CIRCLES, circle, (circle) => href({ circle })),
    panel(
      isRating ? name : `${name} · ${periodName(board.period)}`,
      summary(board, isOpen),
      circle === "around" && !board.me && board.total > 0 && el("p", {}, NOT_ON_BOARD),
      isRating && !board.me && el("p", {}, await whyNotListed(variant, signal)),
      board.results.length > 0 && pagedTable(["Rank", "Player", column], rows, rowOf, "standings"),
      isDaily &&
        note(
          el(
            "a",
            { href: link("daily", { variant: variant.name, date: board.period }) },
            "To this daily",
          ),
        ),
      circle === "following" && note("To follow a player, open their name or find them."),
    ),
    row(
      isRating && ratedButton(games, variant.name, "primary"),
      linkButton("Find players", "#/find"),
    ),
  );
}

/**
 * Returns whether the leaderboard can still change. Yesterday's daily stays open past midnight.
 * @param {Schemas["Leaderboard"]} board @param {Daily | null | false} today on a daily's board
 * @param {AbortSignal} signal
 */
async function canChange({ period, resets_at }, today, signal) {
  if (!today || period !== addDays(today.date, -1)) return period === "all" || resets_at !== null;
  const yesterday = await dailyOn(today.variant, period, signal);
  return yesterday !== null && !isClosed(yesterday);
}

/** @param {Schemas["Leaderboard"]} board @param {boolean} isOpen whether it can still change */
function summary({ total, me, resets_at, closes_at, rank_if_listed, provisional }, isOpen) {
  const isSettled = !isOpen && !provisional;
  const nobody = isSettled ? "Nobody was on this board. " : "Nobody is on this board yet. ";
  const end = closes_at
    ? isOpen
      ? `It can change until ${deadline(closes_at, serverNow())}. `
      : isSettled && total > 0 && "It is final. "
    : resets_at && `A new board starts ${moment(resets_at)}. `;
  return note(
    total ? `${count(total, "player")}. ` : nobody,
    me && `Your rank ${isSettled ? "was" : "is"} ${me.rank}. `,
    end,
    provisional && `${PROVISIONAL} `,
    !isRegistered() &&
      el(
        "span",
        {},
        el("a", { href: link("register", { next: location.hash }) }, "Register"),
        rank_if_listed ? ` to be listed, at rank ${rank_if_listed}.` : " to be listed.",
      ),
  );
}

/**
 * @param {Schemas["Standing"]} standing @param {string} metric
 * @param {Variant} variant @param {boolean} isOpen
 */
function standingRow(standing, metric, variant, isOpen) {
  const { rank, value, time_ms, game_id } = standing;
  const { format, replays, isDaily } = METRICS[metric];
  const isWin = metric !== "daily_cards" || value === variant.cards;
  const hasReplay = replays || (isDaily && !isOpen && (isWin || isMe(standing)));
  const replay = { href: link("replay", { game: game_id }), title: "Watch the replay" };
  const time = metric === "daily_cards" && el("small", {}, preciseTime(time_ms ?? 0));
  return tableRow(
    [
      place(rank),
      el("span", {}, nameOf(standing, variant.name), isMe(standing) && " (you)"),
      el("span", {}, hasReplay ? el("a", replay, format(value)) : format(value), time),
    ],
    isMe(standing) ? "me" : "",
  );
}

/** @param {string} today @returns {[string, string][]} */
function lastDays(today) {
  return [0, -1, -2].map((days) => addDays(today, days)).map((date) => [date, day(date)]);
}
