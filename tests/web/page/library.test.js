// Nothing that was made is lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import { photo } from "./documents.js";
import { byRank, pairsOf, share } from "./rig.js";
import { open } from "./suite.js";

const app = share();
const live = { isLive: true };

async function make(author, title, ...words) {
  await author.choose("My Decks", "New Deck");
  await author.type(title, ...words);
  await author.choose("Keep and Play");
  await author.playing(title);
}

async function makeOfPhotos(author) {
  await author.choose("My Decks");
  await author.openFiles({
    "a.jpg": await photo(author.page, 0),
    "b.jpg": await photo(author.page, 99),
  });
  await author.choose("Keep and Play");
  await author.playing("My deck");
}

async function win(player, ...options) {
  for (const pair of pairsOf(options, byRank)) await player.activate(...pair);
  await player.page.locator(".result").waitFor();
}

test("a draft outlasts a reload, with its picture and the word that was being typed", async () => {
  const author = await open(app, live);
  await author.choose("My Decks", "New Deck");
  await author.openFiles({ "owl.jpg": await photo(author.page, 0) });
  await author.sees("1 pair");
  await author.page.getByLabel("Title").fill("Birds");
  await author.cell(2, 0).pressSequentially("wre");
  await author.choose("Close");
  await author.button("Continue Birds").waitFor();
  await author.reload();
  await author.sees("“Birds” is not finished");
  await author.choose("My Decks", "Continue Birds");
  assert.deepEqual(await author.cells(), ["owl", "owl", "wre", ""]);
  await author.page.waitForFunction(() => document.querySelector(".cell img").naturalWidth === 300);
  await author.cell(2, 1).fill("wren");
  await author.choose("Keep and Play");
  await author.playing("Birds");
  await author.choose("My Decks");
  assert.deepEqual(await author.titles(), ["Birds"]);
});

test("the next deal has a correction, and the same cards may have two titles", async () => {
  const author = await open(app, live);
  await make(author, "7a", "dog", "perro", "cat", "gato");
  await make(author, "7b", "dog", "perro", "cat", "gato");
  await author.choose("My Decks", "Edit 7b");
  await author.cell(1, 0).fill("hound");
  await author.choose("Close");
  await author.button("Continue Changes to “7b”").waitFor();
  await author.choose("Edit 7b", "Keep and Share");
  await author.button("Save Page").waitFor();
  await author.choose("Close");
  await author.page.locator(".decks li").nth(2).waitFor({ state: "detached" });
  await author.choose("Done");
  await author.playing("7b");
  await author.choose("Reset");
  const seen = [];
  for (const place of [0, 1, 2, 3]) {
    if (place === 2)
      await author.page.locator("[data-status=open]").first().waitFor({ state: "detached" });
    await author.activate(place);
    seen.push((await author.states())[place].replace(", matched", ""));
  }
  assert.deepEqual(seen.sort(), ["cat", "gato", "hound", "perro"]);
});

test("two tabs that edit one deck both keep their work", async () => {
  const one = await open(app, live);
  await make(one, "Pets", "dog", "perro", "cat", "gato");
  const other = await open(app, { ...live, context: one.context });
  for (const author of [one, other]) {
    await author.choose("My Decks", "Edit Pets");
    await author.cell(1, 0).waitFor();
  }
  for (const [author, word] of [
    [one, "hound"],
    [other, "puppy"],
  ])
    await author.cell(1, 0).fill(word);
  await one.choose("Keep and Play");
  await one.playing("Pets");
  await other.choose("Keep and Play");
  await other.playing("Pets (2)");
  await one.choose("My Decks");
  assert.deepEqual(await one.titles(), ["Pets (2)", "Pets"]);
  await one.choose("Edit Pets");
  assert.equal((await one.cells())[0], "hound");
});

test("one file brings back decks, drafts, records and settings, and twice is no different", async () => {
  const small = share("--pairs", "2", "--deal", "7");
  const author = await open(small, live);
  await win(author, "--pairs", "2", "--deal", "7");
  await author.press("Escape");
  await author.set("Table", "Dark");
  await make(author, "Pets", "dog", "perro", "cat", "gato");
  await author.choose("My Decks", "New Deck");
  await author.openFiles({ "owl.jpg": await photo(author.page, 0) });
  await author.sees("1 pair");
  await author.choose("Close");
  await author.sees("Some of your work is in no copy");
  const backup = await author.download("Save Everything");
  await author.page.getByText("in no copy").waitFor({ state: "hidden" });

  const later = await open(small, live);
  await later.choose("My Decks");
  for (const _ of [1, 2]) {
    await later.page.locator("form > .status").evaluate((status) => status.replaceChildren());
    await later.openFiles([backup]);
    await later.sees("is here again");
  }
  assert.deepEqual((await later.titles()).sort(), ["My deck", "Pets"]);
  assert.equal(await later.page.getAttribute("html", "data-table"), "dark");
  await later.choose("Continue My deck");
  await later.page.waitForFunction(() => document.querySelector(".cell img")?.naturalWidth === 300);
  await later.reload();
  await later.choose("New Game");
  assert.match(await later.text("dialog table"), /Classic.*2 pairs2$/);
});

for (const [problem, before] of Object.entries({
  "lets the page store no decks": () =>
    Object.defineProperty(window, "indexedDB", { value: undefined }),
  "storage is full": () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
})) {
  test(`a browser that says "${problem}" still plays a deck, and saves it as a file`, async () => {
    const author = await open(app, { ...live, before });
    await make(author, "Pets", "dog", "perro", "cat", "gato");
    await author.sees(problem);
    const backup = await author.download("My Decks", "Save Everything");
    const later = await open(app, live);
    await later.choose("My Decks");
    await later.openFiles([backup]);
    assert.deepEqual(await later.titles(), ["Pets"]);
  });
}

test("a connection that the browser has dropped costs no deck", async () => {
  const before = () => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      window.connection = this;
      return transaction.apply(this, given);
    };
  };
  const author = await open(app, { ...live, before });
  await make(author, "Pets", "dog", "perro", "cat", "gato");
  await author.choose("My Decks", "Edit Pets");
  await author.cell(1, 0).fill("hound");
  await author.page.waitForTimeout(300);
  await author.page.evaluate(() => window.connection.close());
  await author.choose("Keep and Play");
  await author.playing("Pets");
  assert.doesNotMatch(await author.text(".notices"), /store no decks/);
  await author.reload();
  await author.choose("My Decks");
  assert.deepEqual(await author.titles(), ["Pets"]);
  await author.choose("Edit Pets");
  assert.equal((await author.cells())[0], "hound");
});

/** Runs in the browser: the clipboard waits for permission, until `window.allow()`. */
function askBeforePasting() {
  const item = { types: ["text/plain"], getType: async () => new Blob(["a\tb\nc\td"]) };
  navigator.clipboard.read = () =>
    new Promise((done) => {
      window.allow = () => done([item]);
    });
}

for (const [place, steps] of [
  ["My Decks", ["Paste"]],
  ["an editor", ["Continue Pets", "Paste", "Close"]],
]) {
  test(`a paste that had to wait in ${place} leaves later work alone`, async () => {
    const author = await open(app, { ...live, before: askBeforePasting });
    await author.choose("My Decks", "New Deck");
    await author.type("Pets", "dog", "perro");
    await author.choose("Close", ...steps, "New Deck");
    await author.type("Birds", "owl", "búho");
    await author.page.evaluate(() => window.allow());
    await author.page.waitForTimeout(300);
    await author.cell(1, 1).fill("lechuza");
    await author.choose("Close", "Continue Birds");
    assert.deepEqual(await author.cells(), ["owl", "lechuza"]);
    await author.reload();
    await author.choose("My Decks");
    assert.deepEqual(await author.titles(), ["Birds", "Pets"]);
  });
}

test("a lost picture keeps no other deck out of a backup, or in it", async () => {
  const author = await open(app, live);
  await makeOfPhotos(author);
  await make(author, "Pets", "dog", "perro", "cat", "gato");
  await author.page.evaluate(
    () =>
      new Promise((done) => {
        indexedDB.open("card-match").onsuccess = ({ target }) => {
          const change = target.result.transaction("files", "readwrite");
          change.objectStore("files").clear();
          change.oncomplete = () => done();
        };
      }),
  );
  const backup = await author.download("My Decks", "Save Everything");
  await author.sees("Saved “");
  await author.sees("Some of your work is in no copy");
  const later = await open(app, live);
  await later.choose("My Decks");
  await later.openFiles([backup]);
  await later.sees("is missing");
  await later.choose("OK");
  assert.deepEqual(await later.titles(), ["Pets"]);
});

test("an edit that could not be stored undoes nothing that another tab has stored since", async () => {
  const one = await open(app, live);
  await make(one, "Pets", "dog", "perro", "cat", "gato");
  const other = await open(app, { ...live, context: one.context });
  await one.page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = undefined;
  });
  for (const [author, word] of [
    [one, "hound"],
    [other, "puppy"],
  ]) {
    await author.choose("My Decks", "Edit Pets");
    await author.cell(1, 0).fill(word);
    await author.choose("Keep and Play");
    await author.playing("Pets");
  }
  await one.page.evaluate(() => Object.assign(IDBObjectStore.prototype, { put: window.put }) && 0);
  await make(one, "Numbers", "1", "one", "2", "two");
  await other.reload();
  await other.choose("My Decks", "Edit Pets");
  assert.equal((await other.cells())[0], "puppy");
  await other.choose("Close", "Continue Pets");
  assert.equal((await other.cells())[0], "hound");
});

test("a backup of version 1 opens whole", async () => {
  const author = await open(app, live);
  await author.choose("My Decks");
  await author.openFiles(["tests/web/page/fixtures/version-1.cmbackup"]);
  await author.sees("is here again");
  assert.deepEqual((await author.titles()).sort(), ["My deck", "Pets"]);
  await author.choose("Continue My deck");
  assert.deepEqual(await author.cells(), ["owl", "owl"]);
});

test("deleting a deck asks, and takes its pictures along", async () => {
  const author = await open(app, live);
  await makeOfPhotos(author);
  const files = () =>
    new Promise((done) => {
      indexedDB.open("card-match").onsuccess = ({ target }) => {
        const counting = target.result.transaction("files").objectStore("files").count();
        counting.onsuccess = () => done(counting.result);
      };
    });
  assert.equal(await author.page.evaluate(files), 2);
  await author.choose("My Decks", "More for My deck", "Delete");
  await author.sees("for good?");
  await author.choose("Delete");
  await author.page.locator(".decks li").first().waitFor({ state: "detached" });
  assert.equal(await author.page.evaluate(files), 0);
  await author.choose("Done");
  await author.playing("Classic");
});

test("the deal of the day is the local day's, and counts a streak", async () => {
  const player = await open(app, { timezoneId: "Pacific/Auckland" });
  for (const [day, streak] of [
    ["30", "1 day."],
    ["31", "2 days in a row."],
  ]) {
    await player.page.clock.setSystemTime(`2027-01-${day - 1}T20:00Z`);
    await player.button("New Game").press("Enter");
    await player.page
      .getByRole("button", { name: `Deal of the day 2027-01-${day}` })
      .press("Enter");
    await player.page.locator("dialog").first().waitFor({ state: "detached" });
    await win(player, "--deal", `202701${day}`);
    assert.match(await player.text(".result .notes"), new RegExp(`Streak: ${streak}$`));
    await player.pass(2000);
    await player.press("Escape");
  }
});
