// The lists of tests/files/wordlists, read once more with the browser as the host.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { unzip } from "./documents.js";
import { build, exposeEngine, scratchFile, share } from "./rig.js";
import { open } from "./suite.js";

const folder = process.env.LIST_CASES ?? join(build, "list-cases");

/** Markdown, Anki packages, guessing an encoding and some rare ones need the desktop's libraries. */
function needsDesktop({ name = "", text, base64, options, reading }) {
  const content = text ?? atob(base64);
  return (
    /\.(md|markdown|apkg|colpkg)$/i.test(name) ||
    /^\|? *:?-+:? *(\| *:?-+:? *)+\|? *\r?$/m.test(content) ||
    content.includes("collection.anki2") ||
    reading.doubts?.some((doubt) => doubt.includes("does not say its encoding")) ||
    /^(UTF-32|IBM|CP)/i.test(options.encoding ?? reading.used.encoding ?? "")
  );
}

function partsOf(base64) {
  const bytes = Buffer.from(base64, "base64");
  if (bytes.toString("latin1", 0, 4) !== "PK\x03\x04") return { parts: { file: base64 } };
  const entries = Object.entries(unzip(scratchFile(".zip", bytes)));
  const parts = Object.fromEntries(entries.map(([name, part]) => [name, part.toString("base64")]));
  return { parts, entries: Object.keys(parts) };
}

/** Runs in the browser. */
async function read({ parts = {}, ...list }) {
  const { Maker, unpacked, useCatalogs } = window.parts;
  if (!window.reader) useCatalogs((await unpacked("app").json()).catalogs);
  window.reader ??= await Maker.open();
  const bytesOf = (base64) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)).buffer;
  const attached = Object.entries(parts).map(([name, base64]) => [name, bytesOf(base64)]);
  try {
    return window.reader.ask("read", { ...list, describes: true }, Object.fromEntries(attached));
  } catch (error) {
    return String(error);
  }
}

test("the browser reads each list as Qt does", async (t) => {
  const cases = readdirSync(folder).map((name) => JSON.parse(readFileSync(join(folder, name))));
  const shared = cases.filter((each) => !needsDesktop(each));
  t.diagnostic(`${shared.length} of ${cases.length} cases`);
  assert.ok(shared.length > 200);
  const { page } = await open(share(), { isLive: true });
  await exposeEngine(page);
  const differences = [];
  for (const { reading, base64, ...list } of shared) {
    const found = await page.evaluate(read, {
      ...list,
      ...(base64 !== undefined && partsOf(base64)),
    });
    // The program names a list that has no title after its file.
    if (!isDeepStrictEqual({ ...found, title: found.title || reading.title }, reading))
      differences.push(
        [list, base64 && atob(base64), found, reading].map((part) =>
          JSON.stringify(part ?? "").slice(0, 400),
        ),
      );
  }
  assert.deepEqual(differences, []);
});
