import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { byRank, pairsOf, share } from "./rig.js";
import { open } from "./suite.js";

const classic = share("--deal", "7");
const pairs = pairsOf(["--deal", "7"], byRank);

/** Replaces what the page has stored under a key that ends in `part`, and opens it again. */
async function reopenWith(player, parts) {
  await player.tap(...pairs[5]);
  await player.page.evaluate((stored) => {
    const key = Object.keys(localStorage).find((each) => each.endsWith(":games"));
    for (const [part, text] of Object.entries(stored))
      localStorage.setItem(key.replace(/games$/, part), text);
  }, parts);
  await player.reload();
}

const stored = (player) => player.page.evaluate(() => Object.values(localStorage));

test("a reload and a new tab go on with the game, even half way through a guess", async () => {
  const player = await open(classic);
  await player.tap(...pairs[0], pairs[1][0]);
  const names = await player.names();
  await player.reload();
  assert.deepEqual(await player.names(), names);
  assert.match(await player.said(), /^The game goes on\..*Pick a second card\.$/);
  await player.page.close();
  assert.deepEqual(await (await open(classic, { context: player.context })).names(), names);
});

test("two pages keep their games apart", async () => {
  const player = await open(classic);
  await player.tap(...pairs[0]);
  const other = await open(share("--deck", "animals"), { context: player.context });
  assert.deepEqual(await other.faceUp(), []);
  await other.tap(0, 1);
  await player.reload();
  assert.deepEqual(await player.faceUp(), pairs[0]);
});

test("a game that is won is not dealt again", async () => {
  const options = ["--pairs", "2", "--deal", "7"];
  const player = await open(share(...options));
  await player.tap(...pairsOf(options, byRank).flat());
  await player.reload();
  await player.button("New Game").click();
  assert.match(await player.text("dialog"), /are deal \d{2,}\./);
});

for (const [name, notice] of [
  ["SecurityError", /store nothing/],
  ["QuotaExceededError", /is full/],
]) {
  test(`after a ${name} it plays, and says what is not kept`, async () => {
    const before = `Storage.prototype.setItem = () => { throw new DOMException("", "${name}"); }`;
    const player = await open(classic, { before });
    await player.tap(...pairs[0]);
    assert.match(await player.text("[role=alert]"), notice);
    assert.deepEqual(await player.faceUp(), pairs[0]);
  });
}

test("the notice of a full storage goes once all is stored, and comes back with its cause", async () => {
  const player = await open(classic);
  const fill = (isFull) =>
    player.page.evaluate((refuses) => {
      window.setItem ??= Storage.prototype.setItem;
      const refuse = () => {
        throw new DOMException("", "QuotaExceededError");
      };
      Storage.prototype.setItem = refuses ? refuse : window.setItem;
    }, isFull);
  for (const table of ["Light", "Dark"]) {
    await fill(true);
    await player.set("Table", table);
    assert.match(await player.text("[role=alert]"), /is full/);
    await fill(false);
    await player.tap(pairs[0][table === "Light" ? 0 : 1]);
    assert.equal(await player.text("[role=alert]"), "");
  }
  await player.reload();
  assert.equal(await player.page.locator("html").getAttribute("data-table"), "dark");
});

for (const text of [
  '{"version":1,"games":["{}"',
  '{"version":1,"games":[7],"choice":{"pairs":-1}}',
  "null",
]) {
  test(`damaged saves are set aside: ${text}`, async () => {
    const player = await open(classic);
    await reopenWith(player, { games: text, settings: text });
    assert.match(await player.text("[role=alert]"), /damaged/);
    await player.tap(0, 1);
    const copies = await player.page.evaluate(() =>
      Object.entries(localStorage).filter(([key]) => key.includes(":games:damaged")),
    );
    assert.deepEqual(
      copies.map(([, copy]) => copy),
      [text],
    );
    assert.match(await player.text(), /Guesses made: 1/);
  });
}

for (const text of ['{"version":99}', JSON.stringify({ version: 1, games: ['{"version":99}'] })]) {
  test(`the saves of a later release are left alone: ${text}`, async () => {
    const player = await open(classic);
    await reopenWith(player, { games: text });
    await player.tap(0, 1);
    assert.match(await player.text("[role=alert]"), /newer version/);
    assert.deepEqual(await stored(player), [text]);
  });
}

test("two tabs play one game, and keep each other's settings", async () => {
  const one = await open(classic);
  await one.tap(...pairs[0]);
  const other = await open(classic, { context: one.context });
  await other.tap(...pairs[1]);
  await other.set("Table", "Light");
  await one.page.getByText("Guesses made: 2", { exact: true }).waitFor();
  await one.set("Sounds", false);
  await one.tap(...pairs[2]);
  await other.reload();
  assert.equal((await other.faceUp()).length, 6);
  assert.equal(await other.page.locator("html").getAttribute("data-table"), "light");
});

test("saves and settings of version 1 open whole", async () => {
  const fixture = (part) =>
    readFileSync(new URL(`fixtures/${part}-1.json`, import.meta.url), "utf8");
  const player = await open(classic);
  // The key is part of the format: a page that is shared again must find it.
  await player.page.evaluate(
    (parts) => {
      for (const [part, text] of Object.entries(parts))
        localStorage.setItem(`card-match:ebfccff3bc164a3b:${part}`, text);
    },
    { games: fixture("games"), settings: fixture("settings") },
  );
  await player.reload();
  assert.equal(await player.text("[role=alert]"), "");
  assert.deepEqual(await player.faceUp(), pairs[0]);
  assert.equal(await player.page.locator("html").getAttribute("data-table"), "light");
  await player.button("New Game").click();
  assert.match(
    await player.text("dialog"),
    /Animals, 3 pairs \(Ann, Easy computer\), after guess 1/,
  );
});
