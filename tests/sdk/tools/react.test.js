/** Runs the first three blocks of docs/sdk.md with real React. */

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { act, createElement, Profiler, StrictMode } from "react";
import renderer from "react-test-renderer";
import { Device } from "../app/device.js";

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
globalThis.IS_REACT_ACT_ENVIRONMENT = true;

/** Returns the exports of the blocks that start with a file's name, given these modules. */
function loadPage(t, modules) {
  const folder = mkdtempSync(join(tmpdir(), "sdk-page-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const page = readFileSync(pathOf("../../../docs/sdk.md"), "utf8");
  const blocks = [...page.matchAll(/^```jsx?\n\/\/ (\S+)\n(.*?)^```/gms)];
  for (const [, name, text] of blocks) writeFileSync(join(folder, name), text);
  const contents = blocks.map(([, name]) => `export * from "./${name}";`).join("");
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: folder },
    alias: { "addiction-solitaire": pathOf("../../../sdk/src/index.js") },
    bundle: true,
    packages: "external",
    format: "cjs",
    jsx: "automatic",
    write: false,
  });
  const module = {};
  const require = (name) => modules[name] ?? createRequire(import.meta.url)(name);
  const noNetwork = () => Promise.reject(new TypeError("Network request failed"));
  new Function("module", "require", "fetch", outputFiles[0].text)(module, require, noNetwork);
  return module.exports;
}

test("the page's board resumes a game, and is drawn once for each change", async (t) => {
  const device = new Device(t);
  const earlier = await device.connect();
  await earlier.newGame({ variant: "classic", seed: "1", offline: true });
  await earlier.close();

  let onAppState;
  const addEventListener = (_, listener) => {
    onAppState = listener;
  };
  const { start, Board } = loadPage(t, {
    "@react-native-async-storage/async-storage": { __esModule: true, default: device.store },
    "expo-crypto": { getRandomBytes: (length) => new Uint8Array(length) },
    "react-native": { Button: "Button", View: "View", AppState: { addEventListener } },
  });
  const { client, game } = await start("http://127.0.0.1");
  t.after(() => client.close());

  let [screen, drawings] = [null, 0];
  const profiled = { id: "board", onRender: () => drawings++ };
  const board = createElement(Profiler, profiled, createElement(Board, { game }));
  await act(() => {
    screen = renderer.create(createElement(StrictMode, null, board));
  });
  const buttons = () => screen.root.findAllByType("Button").map(({ props }) => props);
  const press = (card) =>
    act(
      () =>
        void buttons()
          .find(({ title }) => title === card)
          .onPress(),
    );
  assert.deepEqual([buttons().length, buttons()[2].title, game.state.paused], [52, "--", false]);

  drawings = 0;
  await press("TC");
  assert.equal(drawings, 0);
  await press("8S");
  assert.deepEqual([buttons()[2].title, drawings], ["8S", 1]);

  await act(() => onAppState("background"));
  assert.equal(game.state.paused, true);
  await act(() => onAppState("active"));
  assert.equal(game.state.paused, false);
  await act(() => screen.unmount());
  assert.equal(game.state.paused, true);
});
