import { link } from "../router.js";
import { openDialog } from "../ui/dialogs.js";
import { el, fill } from "../ui/dom.js";
import { labelled } from "../ui/forms.js";
import { button, note, row } from "../ui/parts.js";
import { isRated } from "../ui/words.js";

const TITLE = "Share this deal";

/** @param {Game} game */
export function shareDeal(game) {
  const { variant, mode, seed, seed_hash, daily_date, cup } = game;
  if (mode === "retry") {
    openDialog(TITLE, el("p", {}, "This game began from a replay. Share the deal from there."));
  } else if (mode === "custom") {
    openDialog(TITLE, el("p", {}, "This board was laid out by hand: no seed deals it."));
  } else if (seed) {
    shareLink(
      TITLE,
      link("deal", { variant, seed }),
      "This link deals the same cards, redeals included.",
    );
  } else if (isRated(game)) {
    openDialog(TITLE, el("p", {}, "A rated deal stays secret while others can still be dealt it."));
  } else if (cup) {
    shareCup(cup);
  } else if (daily_date) {
    const fragment = link("daily", { variant, date: daily_date });
    shareLink(TITLE, fragment, "This link leads to that day's daily, whenever it is opened.");
  } else {
    openDialog(
      TITLE,
      el("p", {}, "This deal can be shared once the game has ended."),
      el(
        "details",
        {},
        el("summary", {}, "Is the shuffle fair?"),
        note(
          "Every shuffle was fixed by a secret seed before your first move. Afterwards you can check it against this SHA-256: ",
          el("code", {}, seed_hash),
        ),
      ),
    );
  }
}

/** @param {string} code */
export function shareCup(code) {
  shareLink(
    "Send this link",
    link("cup", { code }),
    "Whoever has it can join while there is a place.",
  );
}

/**
 * @param {string} title @param {string} fragment @param {string} explanation
 * @param {{text?: string}} [message] lines that go above the link
 */
export function shareLink(title, fragment, explanation, { text } = {}) {
  const url = new URL(fragment, location.origin).href;
  const [label, value] = text ? ["Text", `${text}\n${url}`] : ["Link", url];
  const box = text
    ? el("textarea", { readonly: true, rows: 7 }, value)
    : el("input", { readonly: true, value });
  const outcome = el("p", { class: "note", role: "status" });
  const noun = label.toLowerCase();
  const copy = async () => {
    box.select();
    try {
      await navigator.clipboard.writeText(value);
      fill(outcome, "Copied.");
    } catch {
      fill(outcome, `This browser does not let the page copy. The ${noun} is selected for you.`);
    }
  };
  // The promise rejects when the player closes the share sheet, which is not an error.
  const send = () => navigator.share({ title: "Addiction Solitaire", text, url }).catch(() => {});
  const copyButton = button(`Copy ${noun}`, copy, "primary");
  copyButton.autofocus = true;
  const buttons = row("share" in navigator && button("Send…", send), copyButton);
  openDialog(title, labelled(label, box, explanation), buttons, outcome);
}
