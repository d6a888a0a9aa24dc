import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const SOURCES = new URL("../../../web/static/web/js/", import.meta.url);

/** What each folder may import from outside itself. */
const ALLOWED = {
  rules: [],
  ui: ["failure.js"],
  api: ["failure.js", "random.js", "storage.js"],
  sync: ["api/errors.js", "api/paging.js", "api/retry.js", "rules/", "failure.js", "random.js"],
};

for (const [folder, allowed] of Object.entries(ALLOWED)) {
  test(`${folder}/ imports only what is beneath it`, () => {
    for (const file of readdirSync(new URL(folder, SOURCES))) {
      const text = readFileSync(new URL(`${folder}/${file}`, SOURCES), "utf8");
      const imports = [...text.matchAll(/from "\.\.\/(.*)";$/gm)].map(([, path]) => path);
      const upward = imports.filter((path) => !allowed.some((start) => path.startsWith(start)));
      assert.deepEqual(upward, [], file);
    }
  });
}
