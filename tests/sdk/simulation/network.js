/** One device's bad connection to the real server. */

import { request } from "node:http";
import { text } from "node:stream/consumers";
import { between, chance, pickWeighted } from "./world.js";

const FATES = [
  [61, "sound"],
  [8, "lost request"],
  [8, "lost answer"],
  [9, "duplicate"],
  [7, "slow request"],
  [7, "slow answer"],
];

/** Makes a real request. Node's `fetch` is not used, because it needs real timers. */
export async function send(url, { method = "GET", headers, body = "" }) {
  const length = { "Content-Length": Buffer.byteLength(body) };
  const response = await new Promise((resolve, reject) => {
    // No connection is reused, since the server may close an idle one at any moment.
    request(url, { method, headers: { ...headers, ...length }, agent: false }, resolve)
      .on("error", reject)
      .end(body);
  });
  const { statusCode: status } = response;
  const content = await text(response);
  if (status >= 500) throw new Error(`${method} ${url} got ${status}: ${content}`);
  response.headers.date = new Date().toUTCString(); // The devices must stay in simulated time.
  return {
    status,
    ok: status < 300,
    headers: { get: (name) => response.headers[name.toLowerCase()] ?? null },
    json: async () => JSON.parse(content),
  };
}

export class Network {
  isFaulty = true;
  #sent = 0;
  /** The number of the latest request that has arrived, and of the latest that was answered. */
  #latest = { request: 0, answer: 0 };

  constructor(world, name) {
    this.world = world;
    this.name = name;
  }

  fetch(url, init) {
    const { world } = this;
    const number = ++this.#sent;
    const fate = this.isFaulty ? pickWeighted(FATES) : "sound";
    const path = url.split("/api/v1/")[1].replace(/[\da-f-]{36}/, "{id}");
    const { version = "", actions = [] } = JSON.parse(init.body ?? "{}");
    const label = `${this.name} #${number} ${init.method} ${path} ${version}+${actions.length}`;
    world.note(`${label} is sent: ${fate}`);

    const arrive = async () => {
      const response = await send(url, init);
      world.count("requests");
      world.note(`${label} gets ${response.status}`);
      return response;
    };
    /** A slow message is often later than the SDK's timeout, and so than its own repeat. */
    const travel = (kind, then) => {
      const isSlow = fate === `slow ${kind}`;
      world.after(isSlow ? between(1000, 25_000) : between(10, 300), () => {
        if (isSlow && number < this.#latest[kind]) world.count("reordered");
        this.#latest[kind] = Math.max(number, this.#latest[kind]);
        return then();
      });
    };

    return new Promise((resolve, reject) => {
      const fail = () => reject(new TypeError("Network request failed"));
      init.signal.addEventListener("abort", fail);
      /** Half of the losses are silent, so that only the SDK's timeout ends the wait. */
      const lose = () => {
        world.count(fate);
        if (chance(0.5)) world.after(between(10, 300), fail);
      };
      if (fate === "lost request") return lose();
      if (fate === "duplicate") {
        world.count(fate);
        world.after(between(10, chance(0.5) ? 300 : 25_000), arrive);
      }
      travel("request", async () => {
        const response = await arrive();
        if (fate === "lost answer") lose();
        else travel("answer", () => resolve(response));
      });
    });
  }
}
