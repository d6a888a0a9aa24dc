/**
 * Plays episodes against a server until there have been enough faults of every kind, and prints
 * the counts as JSON. It exits with an error at the first episode that goes wrong.
 *
 *     node tests/sdk/simulation/run.js http://127.0.0.1:8000 [SEED] [FAULTS]
 */

import { createHash, randomUUID } from "node:crypto";
import { KILLS } from "./device.js";
import { playEpisode } from "./episode.js";
import { World } from "./world.js";

const FAULTS = ["lost request", "lost answer", "duplicate", "reordered", "killed"];
const MOST_EPISODES = 1000;

const [url, seed = "1", wanted = 1000] = process.argv.slice(2);
const world = new World(seed);
const countOf = (name) => world.counts[name] ?? 0;
const faults = () => FAULTS.reduce((sum, name) => sum + countOf(name), 0);
const hasEnough = () =>
  faults() >= wanted &&
  FAULTS.every((name) => countOf(name) >= wanted / 10) &&
  [...KILLS, "overtaken"].every((name) => countOf(name) >= wanted / 100);

process.on("uncaughtExceptionMonitor", () => {
  console.error(`${world.history.slice(-200).join("\n")}\nSeed ${seed} failed.`, world.counts);
});

while (!hasEnough()) {
  if (countOf("episodes") === MOST_EPISODES) throw new Error("Some kind of fault never happens.");
  world.count("episodes");
  const username = `simulated-${randomUUID().slice(0, 8)}`;
  await playEpisode(world, url, { username, password: "four gaps, no aces" });
}

// Two runs of one seed print the same digest.
const history = createHash("sha256").update(world.history.join("\n")).digest("hex").slice(0, 12);
const spots = world.killsAt.size;
const counts = Object.fromEntries(Object.entries(world.counts).sort());
console.log(JSON.stringify({ seed, faults: faults(), ...counts, spots, history }));
