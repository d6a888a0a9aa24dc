/** Transforms the SDK as Metro does, and runs it on Hermes. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import babel from "@babel/core";
import { build, buildSync } from "esbuild";

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const VECTORS = JSON.parse(readFileSync(pathOf("../../../docs/vectors.json")));
const FOLDER = { linux: "linux64-bin", darwin: "osx-bin", win32: "win64-bin" }[process.platform];
const HERMES = pathOf(`node_modules/hermes-engine-cli/${FOLDER}/hermes`);

/** The default profile is for a Hermes that has no classes. esbuild joins the modules. */
const PRESET = { unstable_transformProfile: "default", disableImportExportTransform: true };

function transformed({ path }) {
  const preset = ["module:@react-native/babel-preset", PRESET];
  const options = {
    cwd: pathOf("."),
    filename: path,
    presets: [preset],
    sourceType: "unambiguous",
  };
  return { contents: babel.transformSync(readFileSync(path, "utf8"), options).code };
}

test("the SDK names no global but the language's and five that React Native has", () => {
  const entryPoints = [pathOf("../../../sdk/src/index.js")];
  const { outputFiles } = buildSync({ entryPoints, bundle: true, format: "esm", write: false });
  const globals = [];
  babel.traverse(babel.parseSync(outputFiles[0].text), {
    Program: ({ scope }) => void globals.push(...Object.keys(scope.globals)),
  });
  const language =
    `Array Boolean DataView Date Error Infinity JSON Map Math Number Object Promise Set
    String TypeError Uint8Array WeakMap WeakSet encodeURIComponent undefined`.split(/\s+/);
  assert.deepEqual(globals.filter((name) => !language.includes(name)).sort(), [
    "AbortController",
    "TextEncoder",
    "clearTimeout",
    "performance",
    "setTimeout",
  ]);
});

test("SHA-256's constants survive a cube root that is 1,000 units in the last place off", () => {
  const isPrime = (n) => [2, 3, 5, 7, 11, 13, 17].every((p) => n === p || n % p);
  const primes = Array.from({ length: 310 }, (_, at) => at + 2).filter(isPrime);
  const bits = (root) => Math.floor(root * 2 ** 32);
  const error = 1000 * 4 * Number.EPSILON; // Each root is below 8.
  assert.equal(primes.length, 64);
  for (const root of primes.map(Math.cbrt)) assert.equal(bits(root - error), bits(root + error));
});

test("on Hermes the SDK deals, plays, redeals, saves, delivers and watches", async () => {
  const { outputFiles } = await build({
    entryPoints: [pathOf("hermes-app.js")],
    bundle: true,
    write: false,
    supported: { "const-and-let": false }, // This Hermes has no block scopes.
    nodePaths: [pathOf("node_modules")],
    plugins: [
      {
        name: "metro",
        setup: ({ onLoad }) =>
          onLoad(
            { filter: /(sdk.src.*|hermes-\w+|abort-controller|event-target-shim)\.js$/ },
            transformed,
          ),
      },
    ],
  });
  const printed = execFileSync(HERMES, ["-w", "-Xmicrotask-queue", "-"], {
    input: outputFiles[0].text,
    timeout: 240_000,
  });
  const { error, hashes, boards, delivery, answered } = JSON.parse(printed);
  assert.equal(error, undefined);

  const steps = VECTORS.games.flatMap((game) => game.steps).filter((step) => step.game);
  assert.deepEqual(
    hashes,
    VECTORS.sort_keys.map((key) => key.sha256),
  );
  assert.deepEqual(
    boards,
    steps.map((step) => step.game.board),
  );
  assert.deepEqual(delivery, {
    isResumed: true,
    offline: "no_connection",
    id: "uploaded",
    unread: [0, 1],
  });
  const [, upload, , waiting] = answered;
  assert.deepEqual(
    upload.body.actions.map(({ type }) => type),
    ["move", "redeal", "abandon"],
  );
  assert.match(upload.headers["Idempotency-Key"], /^[0-9a-f]{32}$/);
  assert.equal(upload.headers.Authorization, "Bearer secret");
  assert.equal(waiting.headers["If-None-Match"], '"1"');
  const [refused, repeated] = answered.slice(-2).map(({ body }) => body);
  assert.deepEqual([refused.version, refused.actions[0].card, repeated], [0, "8S", refused]);
});
