// The SCORM package in a frame of a stand-in for a school's platform, whose API is scorm-again.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { cardMatch, desktop, scratchFile } from "./rig.js";
import { browser } from "./suite.js";

const library = fileURLToPath(
  new URL("../../../node_modules/scorm-again/dist/scorm12.min.js", import.meta.url),
);

function unpackedHomework(words) {
  const rows = Array.from({ length: words }, (_, index) => `word ${index},Wort ${index}`);
  const [zip, folder] = [scratchFile(".zip"), scratchFile("")];
  const list = scratchFile(".csv", rows.join("\n"));
  cardMatch("share", "--deck", list, "--header", "no", "--output", zip);
  mkdirSync(folder);
  execFileSync("cmake", ["-E", "tar", "xf", zip], { cwd: folder });
  return folder;
}

let visits = 0;

/** Matches one round's words in this order, leaves, and gives what the platform then holds. */
async function visit(folder, cmi, order, device) {
  const page = await (device ?? browser).newPage({ viewport: desktop, locale: "en-US" });
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  await page.clock.pauseAt(Date.now() + 600_000 * ++visits);
  // Every request is answered here, and none reaches a network.
  await page.route("**/*", (route) =>
    route.request().url().endsWith("/index.html")
      ? route.fulfill({ path: join(folder, "index.html") })
      : route.fulfill({
          contentType: "text/html",
          body: "<iframe width=1200 height=680></iframe>",
        }),
  );
  await page.goto("https://school.invalid/");
  await page.addScriptTag({ path: library });
  await page.evaluate((stored) => {
    const api = new window.Scorm12API({ logLevel: 5 });
    api.loadFromJSON({ cmi: stored });
    window.calls = [];
    window.API = { cmi: api.cmi };
    for (const name of ["Initialize", "Finish", "Commit", "GetValue", "SetValue"]) {
      window.API[`LMS${name}`] = (...values) => {
        const answer = api[`LMS${name}`](...values);
        window.calls.push({ name, values, error: api.LMSGetLastError() });
        return answer;
      };
    }
    document.querySelector("iframe").src = "index.html";
  }, cmi);
  const frame = page.frameLocator("iframe");
  await frame.locator(".place").first().waitFor();
  const advice = await frame.locator(".advice").textContent();
  await frame.getByRole("button", { name: "Progress" }).click();
  const progress = await frame.locator("dialog").textContent();
  await frame.getByRole("button", { name: "Done" }).click();
  await frame.locator("dialog").waitFor({ state: "detached" });
  const names = await frame.locator(".place").evaluateAll((all) => all.map((c) => c.ariaLabel));
  const words = names.flatMap((name) => /word (\d+)$/.exec(name)?.[1] ?? []);
  for (const word of words.toSorted(order)) {
    for (const side of ["word", "Wort"])
      await frame.locator(`.place[aria-label$="${side} ${word}"]`).press("Space");
    await page.clock.runFor(1500);
  }
  await page.evaluate(
    () =>
      new Promise((left) => {
        Object.assign(document.querySelector("iframe"), { onload: () => left(), src: "left" });
      }),
  );
  const [calls, held] = await page.evaluate(() => [window.calls, JSON.stringify(window.API.cmi)]);
  await page.close();
  assert.deepEqual([...problems, ...calls.filter(({ error }) => error !== "0")], []);
  return { calls, advice, progress, ...JSON.parse(held) };
}

test("the platform gives the name, and gets the score, the progress and the completion", async () => {
  const folder = unpackedHomework(4);
  const core = { student_name: "Lee, Ann" };
  const first = await visit(folder, { core }, (a, b) => a - b);
  assert.deepEqual([first.calls[0].name, first.calls.at(-1).name], ["Initialize", "Finish"]);
  assert.match(first.progress, /^Ann Lee/);
  assert.deepEqual(
    [first.core.score.raw, first.core.lesson_status, first.core.exit],
    ["75", "incomplete", "suspend"],
  );

  const second = await visit(folder, { core, suspend_data: first.suspend_data }, (a, b) => b - a);
  assert.match(second.advice, /^3 of 4 known/);
  assert.ok(second.suspend_data.length <= 4096);
  assert.equal(second.core.score.raw, "100");
  assert.equal(second.core.lesson_status, "completed");
});

test("practice never lowers a grade, and a review changes nothing", async () => {
  const folder = unpackedHomework(4);
  const practice = await visit(folder, { core: { score: { raw: "100" } } }, (a, b) => a - b);
  assert.equal(practice.core.score.raw, "100");
  const review = await visit(folder, { core: { lesson_mode: "review" } }, (a, b) => a - b);
  assert.deepEqual(
    review.calls.filter(({ name }) => name === "SetValue"),
    [],
  );
});

test("what a platform has lost comes back from the device, for that pupil alone", async () => {
  const folder = unpackedHomework(4);
  const device = await browser.newContext({ viewport: desktop, locale: "en-US" });
  const as = (id) => visit(folder, { core: { student_id: id } }, (a, b) => a - b, device);
  await as("ann");
  assert.match((await as("ben")).advice, /^0 of 4 known/);
  const again = await as("ann");
  assert.match(again.advice, /^3 of 4 known/);
  assert.equal(
    again.calls.find(({ values }) => values[0] === "cmi.core.score.raw" && values[1]).values[1],
    "75",
  );
  await device.close();
});
