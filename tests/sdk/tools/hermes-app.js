/** An app for Hermes. It prints what it saw, for hermes.test.js to check. */

import "./hermes-globals.js";
import { fetch } from "whatwg-fetch";
import VECTORS from "../../../docs/vectors.json";
import { ApiError, connect } from "../../../sdk/src/index.js";
import { sha256 } from "../../../sdk/src/rules/sha256.js";

const items = new Map();
const later = (task) => new Promise((resolve) => setTimeout(() => resolve(task()), 0));
const store = {
  getAllKeys: () => later(() => [...items.keys()]),
  getItem: (key) => later(() => items.get(key)),
  setItem: (key, text) => later(() => items.set(key, text)),
  removeItem: (key) => later(() => items.delete(key)),
};
const randomBytes = (length) => Uint8Array.from({ length }, () => Math.random() * 256);
const start = () => connect({ url: "http://scripted", fetch, store, randomBytes });

/** The answers still to give, by request. Any other request finds no network. */
let script = {};
const answered = [];

globalThis.XMLHttpRequest = class {
  headers = {};

  open(method, url) {
    this.request = `${method} ${url.split("/api/v1/")[1]}`;
  }

  setRequestHeader(name, value) {
    this.headers[name] = value;
  }

  getAllResponseHeaders() {
    return 'etag: "1"';
  }

  abort() {}

  send(body) {
    const [status, answer] = script[this.request]?.shift() ?? [];
    if (!status) return this.onerror();
    answered.push({ request: this.request, headers: this.headers, body: JSON.parse(body) });
    Object.assign(this, { status, responseText: answer ? JSON.stringify(answer) : "" });
    this.onload();
  }
};

function play(game, { type, ...move }) {
  if (!game[type](move)) throw new Error(`${type} was refused.`);
}

async function playVectors() {
  const boards = [];
  for (const { variant, seed, steps } of VECTORS.games) {
    const client = await start();
    const game = await client.newGame({ variant, seed, offline: true });
    for (const { actions } of steps.filter((step) => step.game)) {
      for (const action of actions) play(game, action);
      boards.push(game.state.board);
    }
    await client.close();
    items.clear();
  }
  return boards;
}

async function restartAndDeliver() {
  const first = await start();
  const dealt = await first.newGame({ variant: "classic", seed: "1", offline: true });
  dealt.tap({ row: 0, col: 6 });
  dealt.redeal();
  const [summary] = await first.unfinished();
  await first.close();

  const client = await start();
  const game = await client.lastGame();
  const isResumed = String(game.state.board) === String(dealt.state.board);
  game.abandon();
  const offline = await client.flush().catch((error) => error instanceof ApiError && error.code);
  const ended = { ...summary, id: "uploaded", version: 3, status: "lost", end_reason: "abandoned" };
  const fresh = { ...summary, id: "fresh" };
  script = {
    "POST auth/guest/": [[201, { token: "secret", user: { id: 1, is_guest: true } }]],
    "POST games/": [
      [201, ended],
      [201, fresh],
    ],
    "POST games/fresh/actions/": [
      [503, {}],
      [200, { ...fresh, version: 1 }],
    ],
    "GET me/inbox/?limit=50": [[200, { unread: 0 }], [304], [200, { unread: 1 }]],
  };
  await client.flush();
  const unread = [];
  await new Promise((resolve) => {
    client.watchInbox().subscribe(({ data }) => unread.push(data.unread) === 2 && resolve());
  });
  const online = await client.newGame();
  online.move(online.state.legalMoves[0]);
  await new Promise((resolve) => online.subscribe(({ unsent }) => unsent || resolve()));
  await client.close();
  return { isResumed, offline, id: game.state.confirmed.id, unread };
}

async function main() {
  const hashes = VECTORS.sort_keys.map(({ text }) => sha256(text));
  return { hashes, boards: await playVectors(), delivery: await restartAndDeliver(), answered };
}

main().then(
  (seen) => print(JSON.stringify(seen)),
  (error) => print(JSON.stringify({ error: error.stack })),
);
