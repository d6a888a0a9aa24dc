import { link } from "../router.js";
import { openDialog } from "../ui/dialogs.js";
import { el, fill } from "../ui/dom.js";
import { field } from "../ui/forms.js";
import { button, note, row } from "../ui/parts.js";

const TITLE = "Share this deal";

/** @param {Game} game */
export function shareDeal({ variant, mode, seed, seed_hash }) {
  if (mode === "custom") {
    openDialog(TITLE, el("p", {}, "This board was laid out by hand: no seed deals it."));
  } else if (seed) {
    shareLink(
      TITLE,
      link("deal", { variant, seed }),
      "This link deals the same cards, redeals included.",
    );
  } else if (mode === "daily") {
    shareLink(TITLE, link("daily", { variant }), "Everybody gets the same daily deal today.");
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

/** @param {string} title @param {string} fragment @param {string} explanation */
export function shareLink(title, fragment, explanation) {
  const url = new URL(fragment, location.origin).href;
  const address = field("Link", { value: url, readonly: true }, explanation);
  const outcome = el("p", { class: "note", role: "status" });
  const copy = async () => {
    address.querySelector("input")?.select();
    try {
      await navigator.clipboard.writeText(url);
      fill(outcome, "Copied.");
    } catch {
      fill(outcome, "This browser does not let the page copy. The link is selected for you.");
    }
  };
  // Closing the share sheet rejects, which is no failure.
  const send = () => navigator.share({ title: "Addiction Solitaire", url }).catch(() => {});
  const copyButton = button("Copy link", copy, "primary");
  copyButton.autofocus = true;
  const buttons = row("share" in navigator && button("Send…", send), copyButton);
  openDialog(title, address, buttons, outcome);
}
