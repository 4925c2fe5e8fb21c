// Measures the web page in Chromium, and prints a Markdown table: see docs/reference/performance.md.

import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { photo, wordTable, zip } from "../tests/web/page/documents.js";
import { launch, phone, scratchFile, share } from "../tests/web/page/rig.js";

const runs = 15;
/** The fastest of fewer is mostly luck. */
const starts = 61;
const browser = await launch();
const report = (what, result, remark = "") => console.log(`| ${what} | ${result} | ${remark} |`);

/** Runs in the page before its own script. */
function timeFirstFrame() {
  window.drawn = new Promise((done) => {
    const afterFrame = () => setTimeout(() => done(performance.now()));
    new MutationObserver((_, observer) => {
      if (!document.querySelector("button")) return;
      observer.disconnect();
      requestAnimationFrame(afterFrame);
    }).observe(document, { childList: true, subtree: true });
  });
}

async function open(url, slowdown = 1) {
  const page = await browser.newPage({ viewport: phone, deviceScaleFactor: 2, hasTouch: true });
  const devTools = await page.context().newCDPSession(page);
  await page.addInitScript(timeFirstFrame);
  await page.goto(url);
  const start = await page.evaluate(() => window.drawn);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  return { page, devTools, start };
}

async function measureStarts(pages) {
  const times = Object.fromEntries(Object.keys(pages).map((name) => [name, []]));
  for (let run = 0; run < starts; run++) {
    for (const [name, url] of Object.entries(pages)) {
      const { page, start } = await open(url);
      times[name].push(start);
      await page.close();
    }
  }
  for (const each of Object.values(times)) each.sort((a, b) => a - b);
  for (const [name, url] of Object.entries(pages)) {
    const size = `${(statSync(new URL(url)).size / 1000).toFixed(0)} kB`;
    for (const [which, rank] of Object.entries({ fastest: 0, median: (starts - 1) / 2 }))
      report(
        `Start of ${name}, ${which}`,
        `${times[name][rank].toFixed(0)} ms, ${size}`,
        `${(times[name][rank] / times["the bare page"][rank]).toFixed(2)}× the bare page`,
      );
  }
}

/** Runs in the page: when each frame comes, in milliseconds after a pick, until its flip ends. */
async function framesOfFlip(place) {
  const frame = () => new Promise(requestAnimationFrame);
  const start = await frame();
  document.querySelectorAll(".place")[place].click();
  const times = [];
  while ((times.at(-1) ?? 0) < 220) times.push((await frame()) - start);
  return times;
}

async function measureFlips(url) {
  const { page } = await open(url, 4);
  const flips = [];
  for (let place = 0; place < 2 * runs; place++) {
    await sleep(place % 2 ? 300 : 900);
    flips.push(await page.evaluate(framesOfFlip, place));
  }
  const sorted = (measure) =>
    flips.map((times) => Math.round(measure(times))).sort((a, b) => a - b);
  const waits = sorted((times) => times[0]);
  const rates = sorted((times) => (1000 * (times.length - 1)) / (times.at(-1) - times[0]));
  const withWait = sorted((times) => (1000 * times.length) / times.at(-1));
  report(
    "From a pick to the next frame, CPU slowed fourfold",
    `${waits[runs]} ms`,
    `the longest ${waits.at(-1)}`,
  );
  report("A flip from that frame on", `${rates[runs]} frames a second`, `the slowest ${rates[0]}`);
  report(
    "A flip with that wait",
    `${withWait[runs]} frames a second`,
    `the slowest ${withWait[0]}`,
  );
  await page.close();
}

/** Runs in the page: asks for a hint, and notes how long any other task has to wait meanwhile. */
async function waitsWhileSolving() {
  const start = performance.now();
  document.querySelector(".hint-icon").parentNode.click();
  let longest = 0;
  while (!document.querySelector("[data-pointed]")) {
    const asked = performance.now();
    await new Promise((done) => setTimeout(done));
    longest = Math.max(longest, performance.now() - asked);
  }
  return { longest, whole: performance.now() - start };
}

async function measureSolve(url) {
  const { page } = await open(url, 4);
  await sleep(1000);
  const { longest, whole } = await page.evaluate(waitsWhileSolving);
  report(
    "Longest wait while Classic is solved, CPU slowed fourfold",
    `${longest.toFixed(0)} ms`,
    `${(longest / whole).toFixed(2)} of the solve`,
  );
  await page.close();
}

async function measureIdle(url) {
  const { page, devTools } = await open(url);
  await devTools.send("Performance.enable");
  const work = async () => {
    const { metrics } = await devTools.send("Performance.getMetrics");
    return metrics
      .filter(({ name }) => /^(Script|RecalcStyle|Layout)Duration$/.test(name))
      .reduce((sum, { value }) => sum + value, 0);
  };
  await page.locator(".place").first().tap();
  await sleep(6000);
  const before = await work();
  await sleep(5000);
  report(
    "Script, style and layout in 5 idle seconds",
    `${(((await work()) - before) * 1000).toFixed(1)} ms`,
  );
  await page.close();
}

/** Runs in the page: from a choice of files until the editor is drawn, or a refusal. */
function timeOpening() {
  window.opened = new Promise((done) => {
    const watch = async () => {
      const start = performance.now();
      let longest = 0;
      while (!document.querySelector(".pair, .question [role=alert]")) {
        const asked = performance.now();
        await new Promise((resume) => setTimeout(resume));
        longest = Math.max(longest, performance.now() - asked);
      }
      requestAnimationFrame(() =>
        setTimeout(() => done({ longest, whole: performance.now() - start })),
      );
    };
    addEventListener("change", watch, { capture: true });
  });
}

async function measureOpening(url, what, slowdown, files) {
  const results = [];
  for (let run = 0; run < 3; run++) {
    const { page } = await open(url, slowdown);
    await page.getByRole("button", { name: "My Decks" }).tap();
    await page.evaluate(timeOpening);
    await page.locator("[type=file]").setInputFiles(files);
    results.push(await page.evaluate(() => window.opened));
    await page.close();
  }
  const [{ whole, longest }] = results.sort((one, other) => one.whole - other.whole);
  report(
    `${what}, fastest`,
    `${whole.toFixed(0)} ms`,
    `a tap waits at most ${longest.toFixed(0)} ms`,
  );
}

async function measureMaking(url) {
  const rows = (count) => Array.from({ length: count }, (_, row) => [`word ${row}`, `mot ${row}`]);
  await measureOpening(
    url,
    "A .docx of 60 rows to the editor, CPU slowed fourfold",
    4,
    wordTable(rows(60)),
  );
  await measureOpening(
    url,
    "A CSV list of 5,000 rows to the editor",
    1,
    scratchFile(".csv", rows(5000).join("\n")),
  );
  const swollen = zip(".xlsx", { "xl/workbook.xml": " ".repeat(90_000_000) });
  await measureOpening(url, "Refusing a workbook that unpacks to 90 MB", 1, swollen);
  const page = await browser.newPage();
  const photos = [];
  for (let index = 0; index < 20; index++)
    photos.push(scratchFile(".jpg", await photo(page, index * 17, 4000, 3000)));
  await page.close();
  await measureOpening(url, "20 photos of 12 megapixels to the editor", 1, photos);
}

const bare = scratchFile(
  ".html",
  `<!doctype html><title>Bare</title>${"<button>card</button>".repeat(52)}`,
);
const full = share("--deal", "1", "--delay", "0.5");
console.log("| Measure | Result | Remark |\n|---|---|---|");
await measureStarts({
  "the bare page": pathToFileURL(bare).href,
  "`animals`": share("--deck", "animals"),
  "the app": full,
});
await measureFlips(full);
await measureSolve(full);
await measureIdle(full);
await measureMaking(full);
await browser.close();
