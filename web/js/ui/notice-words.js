/**
 * Words each notice of the inbox, and names the screen that it leads to. The service worker's
 * script includes this module to word pushes, so the module must import nothing.
 */

/** @typedef {Record<string, any>} Data */
/** @typedef {{title: string, text: string, fragment: string}} Wording */

/**
 * For each type, its label in the settings and the wording of one notice.
 * @type {Record<string, {label: string, word: (data: Data, now: number) => Wording}>}
 */
const NOTICES = {
  cup_invitation: {
    label: "I am challenged or invited",
    word: (data, now) =>
      aboutCup(
        data,
        `${sender(data)} ${data.challenge ? "challenges you" : "invites you to a cup"}`,
        `${cupName(data)} has ${several(data.deals, "deal")}, and ${closing(data, now)}.`,
      ),
  },
  cup_opponent_finished: {
    label: "My opponent has played",
    word: (data) =>
      aboutCup(data, `${sender(data)} has played`, `See how ${cupName(data, "the")} stands.`),
  },
  cup_closing: {
    label: "A cup closes before I have played",
    word: (data, now) =>
      aboutCup(
        data,
        `${cupName(data)} ${closing(data, now)}`,
        `You ${hasClosed(data, now) ? "had" : "have"} ${several(data.deals_left, "deal")} left to play.`,
      ),
  },
  cup_closed: {
    label: "A cup has closed",
    word: (data) => aboutCup(data, `${cupName(data)} has closed`, cupResult(data)),
  },
  cup_rematch: {
    label: "I am offered a rematch",
    word: (data) =>
      aboutCup(data, `${sender(data)} wants a rematch`, `Join ${cupName(data, "the")} to play.`),
  },
  followed: {
    label: "A player follows me",
    word: (data) => ({
      title: `${sender(data)} follows you`,
      text: "See their profile.",
      fragment: `#/player?${new URLSearchParams({ name: data.username, id: data.player_id })}`,
    }),
  },
  result_held: {
    label: "My win awaits a check",
    word: (data) =>
      aboutResults(data, "Staff will check your win", "It is not ranked until they have."),
  },
  result_cleared: {
    label: "Staff accept my result",
    word: (data) => aboutResults(data, `Staff accepted ${results(data)}`, "The check is over."),
  },
  result_voided: {
    label: "Staff void my result",
    word: (data) =>
      aboutResults(data, `Staff voided ${results(data)}`, "A voided result is not ranked."),
  },
  renamed_by_staff: {
    label: "Staff change my name",
    word: ({ username }) => ({
      title: "Staff changed your name",
      text: `You are now ${username}. Sign in with that name.`,
      fragment: "#/account",
    }),
  },
  daily_reminder: {
    label: "Daily reminder",
    word: ({ date }) => ({
      title: "The daily deal is waiting",
      text: "You have not played it yet.",
      fragment: `#/daily?${new URLSearchParams({ date })}`,
    }),
  },
};

/** A newer server may send a type that this release does not know. */
const UNKNOWN = {
  title: "You have a new notice",
  text: "This version of the game cannot show it. Reloading may help.",
  fragment: "#/inbox",
};

/**
 * @param {{type: string, data: Data}} notice
 * @param {number} [now] the server's time. Without it, the notice is worded as one that is new.
 * @returns {Wording}
 */
export function wordNotice({ type, data }, now = 0) {
  return Object.hasOwn(NOTICES, type) ? NOTICES[type].word(data, now) : UNKNOWN;
}

/** @param {string} type */
export function noticeLabel(type) {
  return Object.hasOwn(NOTICES, type) ? NOTICES[type].label : type.replaceAll("_", " ");
}

/** @param {Data} data @param {string} title @param {string} text */
function aboutCup({ cup }, title, text) {
  return { title, text, fragment: `#/cup?${new URLSearchParams({ code: cup })}` };
}

/** @param {Data} data @param {string} title @param {string} text */
function aboutResults({ game_id }, title, text) {
  return { title, text, fragment: game_id ? `#/replay?game=${game_id}` : "#/stats" };
}

/** @param {Data} data */
function sender({ username, player_id }) {
  return username ?? `Guest ${player_id}`;
}

/**
 * The server calls a cup without a name by its kind. Any other name is put between Unicode
 * isolates, so that right-to-left text in it cannot reorder the sentence.
 * @param {Data} data
 */
function cupName({ cup_name }, article = "The") {
  const isUnnamed = ["Challenge", "Cup", "Rematch"].includes(cup_name);
  return isUnnamed ? `${article} ${cup_name.toLowerCase()}` : `“\u2068${cup_name}\u2069”`;
}

/** @param {Data} data */
function cupResult({ rank, players, provisional }) {
  if (rank === null) return "See the standings.";
  const place = `rank ${rank.toLocaleString("en")} of ${players.toLocaleString("en")}`;
  return provisional ? `You have ${place}, until staff have checked a win.` : `You have ${place}.`;
}

/** @param {Data} data */
function results({ games }) {
  return games > 1 ? `${games} of your results` : "your result";
}

/** @param {number} number @param {string} noun */
function several(number, noun) {
  return number === 1 ? `one ${noun}` : `${number} ${noun}s`;
}

/** @param {Data} data @param {number} now */
function hasClosed({ closes_at }, now) {
  return Date.parse(closes_at) <= now;
}

/**
 * A notice may be read weeks later, so it gives the date in full.
 * @param {Data} data @param {number} now
 */
function closing(data, now) {
  /** @type {Intl.DateTimeFormatOptions} */
  const style = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };
  const time = new Date(data.closes_at).toLocaleString(undefined, style);
  return `${hasClosed(data, now) ? "closed" : "closes"} on ${time}`;
}
