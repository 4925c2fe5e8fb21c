// The SCORM package in a frame of a stand-in for a school's platform, whose API is scorm-again.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { inflateSync } from "node:zlib";
import { cardMatch, desktop, scratchFile } from "./rig.js";
import { browser } from "./suite.js";

const library = fileURLToPath(
  new URL("../../../node_modules/scorm-again/dist/scorm12.min.js", import.meta.url),
);

function unpackedHomework(words, ...options) {
  const rows = Array.from({ length: words }, (_, index) => `word ${index},Wort ${index}`);
  const [zip, folder] = [scratchFile(".zip"), scratchFile("")];
  const list = scratchFile(".csv", rows.join("\n"));
  cardMatch("share", "--deck", list, "--header", "no", ...options, "--output", zip);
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
  await frame.locator("dialog").first().waitFor({ state: "detached" });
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

/** As Moodle's scorm_12.js does, it sends only what has changed, and says "true" even if that fails. */
function forgetfulPlatform() {
  const [values, sent] = [{}, {}];
  window.held = {};
  window.API = {
    LMSInitialize: () => "true",
    LMSFinish: () => "true",
    LMSGetValue: (name) => values[name] ?? "",
    LMSSetValue: (name, value) => {
      if (window.isBroken) throw new Error("broken");
      values[name] = value;
      return "true";
    },
    LMSCommit: () => {
      for (const [name, value] of Object.entries(values))
        if (sent[name] !== value && !window.isDown) window.held[name] = value;
      Object.assign(sent, values);
      return "true";
    },
  };
}

async function framed(file, sandbox, before) {
  const page = await browser.newPage({ viewport: desktop, locale: "en-US" });
  await page.route("**/*", (route) =>
    route.request().url().endsWith("/index.html")
      ? route.fulfill({ path: file })
      : route.fulfill({
          contentType: "text/html",
          body: `<script>(${before ?? "() => {}"})()</script>
            <iframe width=1200 height=680 src=index.html sandbox="${sandbox}"></iframe>`,
        }),
  );
  await page.goto("https://school.invalid/");
  const frame = page.frameLocator("iframe");
  const match = async (word) => {
    for (const side of ["word", "Wort"])
      await frame.locator(`.place[aria-label$="${side} ${word}"]`).press("Space");
  };
  return { page, frame, match };
}

test("an outage loses nothing, and every failure is told", async () => {
  const file = join(unpackedHomework(5), "index.html");
  const { page, frame, match } = await framed(
    file,
    "allow-scripts allow-same-origin",
    forgetfulPlatform,
  );
  await page.evaluate(() => Object.assign(window, { isBroken: true }).name);
  for (const word of [0, 1]) {
    await match(word);
    await frame.getByText("did not take your progress").waitFor();
    await frame.getByRole("button", { name: "Dismiss" }).click();
  }
  await page.evaluate(() => Object.assign(window, { isBroken: false, isDown: true }).name);
  await match(2);
  assert.equal(await page.evaluate(() => window.held["cmi.core.score.raw"]), undefined);
  const held = await page.evaluate(() => {
    window.isDown = false;
    frames[0].dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true }));
    frames[0].dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
    return window.held;
  });
  assert.deepEqual(
    [held["cmi.core.score.raw"], held["cmi.suspend_data"].length],
    ["60", 1 + 5 * 14],
  );
  await match(3);
  assert.equal(await page.evaluate(() => window.held["cmi.core.score.raw"]), "80");
  await page.close();
});

test("after a failed start, and in a frame with no forms or downloads, a pupil can work", async () => {
  const refusing = () => Object.assign(window, { API: { LMSInitialize: () => "false" } });
  const file = join(unpackedHomework(4), "index.html");
  const { page, frame, match } = await framed(file, "allow-scripts allow-same-origin", refusing);
  await frame.getByLabel("Your name").fill("Ann");
  await frame.getByLabel("Your name").press("Enter");
  await frame.locator("dialog").first().waitFor({ state: "detached" });
  await frame.getByText("did not answer").waitFor();
  await match(0);
  await frame.getByRole("button", { name: "Hand In" }).click();
  await frame.getByRole("button", { name: "Save File" }).click();
  assert.match(await frame.locator("dialog .status").textContent(), /^If no file appears/);
  await page.close();
});

test("a deck that no package can keep is refused, and goes in parts", () => {
  assert.throws(() => unpackedHomework(291), /takes 2 packages.*--part 1/);
  const page = readFileSync(join(unpackedHomework(291, "--part", "2"), "index.html"), "utf8");
  const { decks } = JSON.parse(
    inflateSync(Buffer.from(/id="content">([^<]*)/.exec(page)[1], "base64")),
  );
  assert.deepEqual([decks[0].pairs.length, decks[0].pairs[0][0]], [146, "word 145"]);
});
