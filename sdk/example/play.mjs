// Plays in a terminal: node play.mjs [URL] [FOLDER]. The folder keeps the player and their games.
import { randomBytes } from "node:crypto";
import * as fs from "node:fs/promises";
import { createInterface } from "node:readline";
import { connect, Failure } from "addiction-solitaire";

const HELP = `Start with new, daily, rated or offline. Add a variant, as in: daily mini
Move by naming a card, as in: 7h. If it fits several gaps, add the row, as in: 2s 3
You can also undo, redeal, hint, abandon or quit.`;
const [url = "http://localhost:8000", folder = "saved"] = process.argv.slice(2);

await fs.mkdir(folder, { recursive: true });
const store = {
  getAllKeys: () => fs.readdir(folder),
  getItem: (key) => fs.readFile(`${folder}/${key}`, "utf8"),
  removeItem: (key) => fs.rm(`${folder}/${key}`, { force: true }),
  async setItem(key, text) {
    await fs.writeFile(`${folder}/next`, text, { mode: 0o600 });
    await fs.rename(`${folder}/next`, `${folder}/${key}`); // A crash cannot leave half a file.
  },
};
const onError = (error) => console.log(error.message);
const client = await connect({ url, fetch, store, randomBytes, device: "Terminal", onError });
let game = await client.lastGame();

function show() {
  const { board, mode, status, cardsPlaced, redealsLeft, legalMoves, shuffling } = game.state;
  if (shuffling) return console.log("The server is shuffling. Press Enter to look again.");
  for (const [row, cards] of board.entries())
    console.log(`${row + 1}: ${cards.map((card) => card ?? "--").join(" ")}`);
  const time = game.timeLeftMs === null ? "" : `, ${Math.ceil(game.timeLeftMs / 1000)} s left`;
  console.log(`${mode}, ${status}: ${cardsPlaced} placed, ${redealsLeft} redeals left${time}`);
  if (legalMoves.length) console.log(`Moves: ${legalMoves.map(nameOf).join(", ")}`);
}

function nameOf({ card, to }) {
  return `${card} ${to.row + 1}`;
}

async function start(kind, variant) {
  const request = kind === "new" ? { variant } : { variant, [kind]: true };
  game = await client.newGame(request).catch((error) => {
    if (error.code !== "game_active") throw error;
    console.log("Finish or abandon this game first.");
    return client.open(error.game);
  });
}

function move(name, row) {
  const card = name.toUpperCase().replace("10", "T");
  const fitting = game.state.legalMoves.filter(
    (each) => each.card === card && (!row || each.to.row + 1 === Number(row)),
  );
  if (fitting.length === 1) game.move(fitting[0]);
  else console.log(fitting.length ? "Add the row." : `That is not a move.\n${HELP}`);
}

async function obey(word, argument) {
  if (["new", "daily", "rated", "offline"].includes(word)) await start(word, argument);
  else if (!game) return console.log(HELP);
  else if (["undo", "redeal", "abandon"].includes(word)) {
    if (!game[word]()) console.log("You cannot do that now.");
  } else if (word === "hint") {
    const { action } = (await game.hint()) ?? {};
    if (action) console.log(`Hint: ${action.type === "move" ? nameOf(action) : action.type}`);
  } else if (word) move(word, argument);
  show();
}

console.log(HELP);
if (game) show();
for await (const line of createInterface({ input: process.stdin })) {
  const [word, argument] = line.trim().toLowerCase().split(/\s+/);
  if (word === "quit") break;
  await obey(word, argument).catch((error) => {
    if (!(error instanceof Failure)) throw error;
    console.log(error.problem?.errors?.[0].message ?? error.message);
  });
}
game?.pause();
await client.flush().catch(() => console.log("Your moves are kept, and will be sent next time."));
await client.close();
process.stdin.destroy();
