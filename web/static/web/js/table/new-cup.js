/** Makes a challenge or a cup, and hands over its link. */

import { createCup } from "../api/cups.js";
import { isRegistered } from "../api/session.js";
import { getVariants } from "../api/variants.js";
import { go, link } from "../router.js";
import { ask, openDialog } from "../ui/dialogs.js";
import { field, form, radios } from "../ui/forms.js";
import { button, row } from "../ui/parts.js";
import { capitalised } from "../ui/words.js";
import { chosenDifficulty, difficultyChoice } from "./difficulty-choice.js";
import { shareCup } from "./sharing.js";
import { usualOrder } from "./usual-order.js";

/** @import { Option } from "../ui/forms.js" */

/** @type {Option[]} */
const DEALS = ["1", "2", "3", "5", "10"].map((deals) => [deals, deals]);
/** @type {Option[]} */
const HOURS = [
  ["1", "1 hour"],
  ["24", "1 day"],
  ["48", "2 days"],
  ["168", "1 week"],
];

/** @param {string} [variant] */
export function challengeButton(variant, style = "") {
  const challenge = async () => {
    if (await mayHost()) await invite(await createCup({ variant, max_players: 2 }));
  };
  return button("Challenge a friend", challenge, style);
}

export async function planCup() {
  if (!(await mayHost())) return;
  const [variants, usual] = await Promise.all([getVariants(), usualOrder()]);
  /** @type {Option[]} */
  const named = variants.map(({ name }) => [name, capitalised(name)]);
  const players = { name: "max_players", type: "number", min: 2, max: 200, value: 50 };
  const variant = radios("Variant", "variant", named, usual.variant);
  const fields = [
    field("Name (optional)", {
      name: "name",
      autocapitalize: "sentences",
      maxlength: 60,
      autocomplete: "off",
    }),
    variant,
    difficultyChoice(variants, variant, ""),
    radios("Deals", "deals", DEALS, "3"),
    radios("Open for", "hours", HOURS, "48"),
    row(
      field("Opens (optional)", { name: "opens_at", type: "datetime-local" }),
      field("Places", { ...players, required: true }),
    ),
  ];
  const create = async (/** @type {Record<string, string>} */ values) => {
    const cup = await createCup({
      name: values.name.trim() || undefined,
      variant: values.variant,
      difficulty: chosenDifficulty(values),
      deals: Number(values.deals),
      hours: Number(values.hours),
      opens_at: values.opens_at ? new Date(values.opens_at).toISOString() : undefined,
      max_players: Number(values.max_players),
    });
    await invite(cup);
  };
  openDialog("New cup", form(fields, "Create cup", create)).classList.add("new-cup");
}

/** @param {Cup} cup */
async function invite(cup) {
  const fragment = link("cup", { code: cup.code });
  await go(fragment);
  if (location.hash === fragment) shareCup(cup.code);
}

async function mayHost() {
  if (isRegistered()) return true;
  const question = {
    title: "First, a name",
    text: "Register, so that your friends know who is asking. They need no account to play.",
    yes: "Register",
  };
  if (await ask(question)) await go(link("register", { next: "#/together" }));
  return false;
}
