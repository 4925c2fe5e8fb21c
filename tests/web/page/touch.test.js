// Real touch sequences, through the browser's own recognition of taps and pinches.

import assert from "node:assert/strict";
import { test } from "node:test";
import { byRank, pairsOf, scratchFile, share } from "./rig.js";
import { open } from "./suite.js";

const options = ["--pairs", "6", "--deal", "7"];
const small = share(...options);
const simple = share(...options, "--simple");
const pairs = pairsOf(options, byRank);
const screens = [
  [360, 640],
  [390, 760],
  [740, 360],
  [820, 1100],
].map(([width, height]) => ({ viewport: { width, height }, isMobile: true }));
const [smallPhone] = screens;

const scale = (player) => player.page.evaluate(() => visualViewport.scale);
const middle = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

async function doubleTap(player, point) {
  await player.touch([point], []);
  await player.pass(150);
  await player.frame();
  await player.touch([point], []);
}

async function pinch(player, { x, y }) {
  const apart = (gap) => [-gap, gap].map((offset) => ({ x: x + offset, y }));
  await player.touch(apart(30).slice(0, 1), ...[30, 45, 70, 100, 130].map(apart), []);
  await player.frame();
}

/** Wins all but the last card, which it returns the middle of. */
async function nearlyWin(player, last) {
  const final = pairs.find((pair) => pair.includes(last));
  await player.activate(
    ...pairs.filter((pair) => pair !== final).flat(),
    final[0] + final[1] - last,
  );
  return middle(player.card(last));
}

for (const screen of screens) {
  const size = Object.values(screen.viewport).join("×");

  test(`at ${size}, a win on any card of the bottom row leaves the message open`, async () => {
    const player = await open(small, screen);
    const rows = (await player.names()).map((name) => /\d+/.exec(name)[0]);
    for (let last = rows.indexOf(rows.at(-1)); last < rows.length; last++) {
      await player.page.evaluate(() => localStorage.clear());
      await player.reload();
      await doubleTap(player, await nearlyWin(player, last));
      assert.match(await player.text(".result"), /You won/);
    }
    const [cross, larger] = await Promise.all(
      ["Close", "More Cards"].map((name) => player.button(name).boundingBox()),
    );
    assert.ok(cross.x >= larger.x + larger.width || cross.y + cross.height <= larger.y);
  });

  test(`at ${size}, a double tap presses nothing that its first half brought`, async () => {
    const player = await open(small, screen);
    await player.activate(...pairs[0]);
    for (const [opener, closer] of [
      ["Settings", "Done"],
      ["New Game", "Close"],
    ]) {
      await doubleTap(player, await middle(player.button(opener)));
      assert.equal(await player.text("dialog h2"), opener);
      await player.pass(1000);
      const { x, y, width, height } = await player.button(closer).boundingBox();
      await doubleTap(player, { x: x + width * 0.62, y: y + height / 2 });
      assert.equal(await player.page.locator("dialog").count(), 0);
      assert.deepEqual(await player.faceUp(), pairs[0]);
      await player.pass(1000);
    }
  });
}

test("a card answers a finger at once, and turns when it lifts", async () => {
  const player = await open(small, smallPhone);
  const [first, other] = await Promise.all([0, 11].map((place) => middle(player.card(place))));
  await player.touch([first], [other], []);
  assert.deepEqual(await player.faceUp(), []);
  await player.touch([first], [{ x: first.x + 20, y: first.y + 20 }]);
  await player.pass(2000);
  assert.equal(
    await player.card(0).evaluate((card) => getComputedStyle(card.firstChild).scale),
    "0.93",
  );
  assert.deepEqual(await player.faceUp(), []);
  await player.touch([]);
  assert.deepEqual(await player.faceUp(), [0]);
});

test("two fingers zoom and turn nothing, and simple mode undoes that and does not zoom", async () => {
  const player = await open(small, smallPhone);
  await pinch(player, { x: 180, y: 300 });
  assert.ok((await scale(player)) > 1.5);
  assert.deepEqual(await player.faceUp(), []);
  await player.button("Settings").evaluate((button) => button.click());
  await player.page.getByLabel("Simple mode").evaluate((box) => box.click());
  await player.press("Escape");
  await player.frame();
  assert.equal(await scale(player), 1);
  await pinch(player, { x: 180, y: 300 });
  assert.equal(await scale(player), 1);
  assert.deepEqual(await player.faceUp(), []);
});

test("the last touch of a round does not press Hand In", async () => {
  const list = scratchFile(".csv", "a1,b1\na2,b2\na3,b3\na4,b4\na5,b5\na6,b6\n");
  const player = await open(share("--deck", list, "--header", "no", "--learn"), smallPhone);
  await player.page.getByLabel("Your name").fill("Ann");
  await player.press("Enter");
  await player.page.locator("dialog").first().waitFor({ state: "detached" });
  const words = await player.states();
  const order = words.slice(6).flatMap((word) => [word.replace("b", "a"), word]);
  await player.activate(...order.slice(0, -1).map((word) => words.indexOf(word)));
  await doubleTap(player, await middle(player.card(11)));
  assert.match(await player.text(".result"), /Round done/);
  assert.equal(await player.page.locator("dialog").count(), 0);
  await player.pass(1000);
  await player.button("Close").tap();
  await player.pass(1000);
  await player.button("Next Round").tap();
  assert.equal(await player.button("Next Round").count(), 0);
});

test("only a finger that stays in the corner leaves simple mode, which says so at each start", async () => {
  const player = await open(simple, smallPhone);
  const corner = { x: 20, y: 20 };
  await player.touch([corner], [{ x: 60, y: 90 }], [{ x: 200, y: 300 }]);
  await player.pass(5000);
  await player.touch([]);
  await player.tap(7);
  assert.equal(await player.text(".remark"), "");
  await player.reload();
  assert.match(await player.text(".remark"), /top left corner.*Ctrl\+Backspace/);
  await player.touch([corner]);
  await player.pass(3000);
  await player.touch([]);
  assert.ok(await player.button("Reset").isVisible());
  assert.deepEqual(await player.faceUp(), [7]);
  await player.set("Simple mode", true);
  await player.press("Control+Backspace");
  assert.ok(await player.button("Reset").isVisible());
});

test("the switch and simple mode can be turned on after a win", async () => {
  for (const [label, value] of [
    ["Simple mode", true],
    ["Light each row and card for", "5 seconds"],
  ]) {
    const player = await open(small, smallPhone);
    await player.activate(...pairs.flat());
    await player.pass(3000);
    await player.button("Close").tap();
    await player.pass(1000);
    await player.set(label, value);
    await player.touch([await middle(player.button("Play Again"))], []);
    assert.deepEqual(await player.faceUp(), []);
  }
});
