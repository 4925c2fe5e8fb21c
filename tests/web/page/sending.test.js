// Pages that the app writes, the site, and links.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { inflateSync } from "node:zlib";
import axe from "axe-core";
import { photo, serve, unzip } from "./documents.js";
import { cardMatch, scratchFile, share } from "./rig.js";
import { open } from "./suite.js";

const live = { isLive: true };
const words = "dog\tperro\ncat\tgato\n<b>cow</b>\tvaca\n";

function site(folder = `${scratchFile("")}/`, ...options) {
  cardMatch("share", ...options, "--output", folder);
  return folder;
}

const { address, asked } = await serve(site());

async function sharing(url, title, list = words) {
  const author = await open(url, live);
  await author.paste(list);
  await author.page.getByLabel("Title").fill(title);
  await author.choose("Keep and Share");
  await author.button("Save Page").waitFor();
  return author;
}

function linkOf(list, ...options) {
  return cardMatch(
    "share",
    "--deck",
    scratchFile(".tsv", list),
    ...options,
    "--link",
    address,
  ).trim();
}

async function startRound(url, options) {
  const pupil = await open(url, { ...live, ...options });
  await pupil.page.getByLabel("Your name").fill("Ann");
  await pupil.press("Enter");
  await pupil.page.locator("dialog").first().waitFor({ state: "detached" });
  return pupil;
}

async function finishRound(pupil, list) {
  const partners = Object.fromEntries(
    list
      .trim()
      .split("\n")
      .map((line) => line.split("\t")),
  );
  await pupil.card(0).waitFor();
  while (!(await pupil.page.locator(".result").isVisible())) {
    const states = await pupil.states();
    const first = states.findIndex((state) => states.includes(partners[state]));
    if (first >= 0) await pupil.activate(first, states.indexOf(partners[states[first]]));
  }
}

test("the app stays under 900 kB, and a deck's page under 280 kB", () => {
  assert.ok(statSync(new URL(share())).size < 900_000);
  assert.ok(statSync(new URL(share("--deck", "animals"))).size < 280_000);
});

test("a saved page is the program's: its id and its parts, with no making", async () => {
  const author = await sharing(share(), "Unit 1: <pets>?");
  await author.page.getByLabel("As homework").check();
  const page = await author.download("Save Page");
  assert.match(basename(page), /^Unit 1[^:<>?]+\.html$/);
  await author.sees("Now attach it");
  await author.page.getByText("Other ways").press("Enter");
  const deck = await author.download("Save as a Deck File");
  const theirs = share("--deck", deck, "--learn");
  const idsOf = (path) =>
    readFileSync(path, "utf8").match(/ id="[^"]+"|<meta http[^>]+>|<title>.*/g);
  assert.deepEqual(idsOf(page), idsOf(new URL(theirs)));
  assert.ok(statSync(page).size < statSync(new URL(theirs)).size * 1.01);
  const keys = [];
  for (const url of [pathToFileURL(page).href, theirs]) {
    const pupil = await startRound(url);
    await finishRound(pupil, words);
    keys.push(
      await pupil.page.evaluate(() =>
        Object.keys(localStorage).find((key) => key.endsWith(":pupil")),
      ),
    );
  }
  assert.equal(keys[0], keys[1]);
  const parts = unzip(await author.download("Save for a School Platform (SCORM)"));
  assert.deepEqual(Object.keys(parts), ["imsmanifest.xml", "index.html"]);
  assert.match(String(parts["imsmanifest.xml"]), /Unit 1: &lt;pets&gt;\?/);
});

test("a deck with pictures is no link, and its page shows them", async () => {
  const author = await open(address, live);
  await author.choose("My Decks");
  await author.openFiles({
    "a.jpg": await photo(author.page, 0, 1600, 1200),
    "b.jpg": await photo(author.page, 99),
  });
  await author.choose("Keep and Share");
  await author.sees("A link holds only a deck of words");
  await author.sees("An iPhone or iPad needs it on a website");
  const player = await open(pathToFileURL(await author.download("Save Page")).href, live);
  await player.activate(0);
  await player.page.waitForFunction(() => document.querySelector(".photo")?.naturalHeight > 0);
  assert.ok((await player.page.locator(".photo").evaluate((image) => image.naturalHeight)) <= 800);
  assert.equal(await player.button("My Decks").count(), 0);
});

test("a QR code on a projector leads to a round, and the server never sees the deck", async () => {
  const author = await sharing(address, "Pets");
  const field = author.page.getByLabel("Link", { exact: true });
  const before = await field.inputValue();
  await author.page.getByLabel("As homework").check();
  await author.page.waitForFunction(
    (old) => document.querySelector(".linking input").value !== old,
    before,
  );
  await author.page.evaluate(axe.source);
  await author.page.setViewportSize({ width: 1024, height: 768 });
  for (const step of ["Show Large", ""]) {
    assert.deepEqual((await author.page.evaluate(() => window.axe.run())).violations, []);
    if (step) await author.choose(step);
  }
  const shot = scratchFile(".png", await author.page.screenshot());
  const link = execFileSync("zbarimg", ["--raw", "-q", shot], {
    encoding: "utf8",
    stdio: "pipe",
  }).trim();
  assert.equal(link, await field.inputValue());
  const pupil = await startRound(link);
  await finishRound(pupil, words);
  assert.match(await pupil.text(".result"), /Round done/);
  assert.deepEqual(
    asked.filter((url) => !/^\/school\/games\/[\w.-]*$/.test(url)),
    [],
  );
});

test("progress outlasts a corrected link", async () => {
  const pupil = await startRound(linkOf(words, "--learn"));
  await finishRound(pupil, words);
  const again = await startRound(linkOf(`${words}hen\tgallina\n`, "--learn"), {
    context: pupil.context,
  });
  await again.choose("Progress");
  const rows = await again.page.locator("dialog tr:has(td)").allTextContents();
  assert.equal(rows.length, 4);
  assert.deepEqual(
    rows.filter((row) => row.endsWith("New")),
    ["hengallinaNew"],
  );
});

test("a link changes the library only when asked, and a cut one is named", async () => {
  const link = linkOf(words);
  const player = await open(`${link}).`, live);
  assert.equal((await player.states()).length, 6);
  await player.choose("My Decks");
  await player.button("New Deck").waitFor();
  assert.equal(await player.page.locator(".decks li").count(), 0);
  await player.choose("Keep the Deck of This Link");
  assert.equal((await player.titles()).length, 1);
  for (const [broken, reason] of [
    [link.slice(0, -9), "cut short"],
    [`${link.slice(0, -9)}Z`, "cut short"],
    [link.replace("#1", "#2"), "newer version"],
  ]) {
    const other = await open(broken, live);
    await other.sees(reason);
    assert.equal((await other.states()).length, 52);
  }
});

test("a link of version 1 opens", async () => {
  const player = await open(
    `${address}#1eNoztDS2SDIyMLFIMzQ2STQwlA9ILSmWr66Vl5dLyU-XL0gtKsqXS04skU9PLAEy8svlyxKTEwGishC2Z`,
    live,
  );
  await player.playing("Pets");
  assert.equal((await player.states()).length, 6);
});

test("a site starts with no network, and a newer release finds the decks", {
  timeout: 60_000,
}, async () => {
  const folder = site();
  const space = await serve(folder);
  const author = await sharing(space.address, "Pets");
  const devTools = await author.context.newCDPSession(author.page);
  const { errors, data } = await devTools.send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);
  await author.page.waitForFunction(() => navigator.serviceWorker.controller);

  site(folder, "--pairs", "3");
  await author.reload();
  const latest = readFileSync(`${folder}index.html`, "utf8");
  const kept = async () => (await caches.match("index.html")).text();
  while ((await author.page.evaluate(kept)) !== latest);
  space.stop();
  await author.reload();
  assert.equal((await author.states()).length, 6);
  await author.choose("My Decks");
  assert.deepEqual(await author.titles(), ["Pets"]);
});

test("a site of one deck starts with no network too", async () => {
  const space = await serve(site(undefined, "--deck", "shapes", "--pairs", "2"));
  const player = await open(space.address, live);
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  space.stop();
  await player.reload();
  assert.equal((await player.states()).length, 4);
});

test("a package is homework, unless its cards lie face up", async () => {
  const author = await sharing(address, "Pets");
  const isHomework = async () => {
    const parts = unzip(await author.download("Save for a School Platform (SCORM)"));
    const [, content] = /id="content">([^<]*)/.exec(parts["index.html"]);
    return JSON.parse(inflateSync(Buffer.from(content, "base64"))).start.homework === true;
  };
  await author.page.getByText("Other ways").click();
  assert.equal(await isHomework(), true);
  await author.page.getByText("For a gentle game").click();
  await author.page.getByLabel("Face up").check();
  assert.equal(await isHomework(), false);
});

test("a photo that cannot be shrunk stops the page from being saved", async () => {
  const author = await open(address, live);
  await author.choose("My Decks");
  await author.openFiles({
    "a.jpg": await photo(author.page, 0),
    "b.jpg": await photo(author.page, 99),
  });
  await author.choose("Keep and Share");
  await author.page.evaluate(() => {
    window.createImageBitmap = () => Promise.reject(new Error("out of memory"));
  });
  await author.choose("Save Page");
  await author.sees("A picture or a sound of this deck is missing");
});

test("a link's page takes no backup, of which it would leave the records out", async () => {
  const pupil = await open(linkOf(words), live);
  await pupil.choose("My Decks");
  await pupil.openFiles(["tests/web/page/fixtures/version-1.cmbackup"]);
  await pupil.sees("at the site's own address");
});
