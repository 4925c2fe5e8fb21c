import assert from "node:assert/strict";
import { test } from "node:test";
import { byRank, desktop, pairsOf, share } from "./rig.js";
import { open } from "./suite.js";

const classic = share("--deal", "7");
const pairs = pairsOf(["--deal", "7"], byRank);
const miss = [
  pairs[0][0],
  pairs.find(([first]) => first > pairs[0][0] && first !== pairs[0][1])[0],
];

test("Classic is won by touch, and Enter deals the next game", async () => {
  const player = await open(classic);
  assert.match(await player.text(), /Guesses made: 0 Matches made: 0/);
  await player.tap(...pairs.flat());
  assert.ok((await player.states()).every((state) => state.endsWith(", matched")));
  assert.match(await player.text(".result"), /You won.*26 pairs in 26 guesses/);
  await player.page.getByText("Par is 39.9").first().waitFor();
  await player.press("Enter"); // It was meant for the last card.
  assert.equal((await player.faceUp()).length, 52);
  await player.pass(700);
  await player.press("Enter");
  assert.deepEqual(await player.faceUp(), []);
  assert.equal(await player.focused(), 0);
});

test("Pinochle is won by keys, and its pairs leave after they have been seen", async () => {
  const options = ["--game", "pinochle", "--deal", "3"];
  const player = await open(share(...options), { viewport: desktop });
  assert.equal((await player.names()).at(-1), "Row 4, column 12, face down");
  for (const [index, pair] of pairsOf(options).entries()) {
    for (const place of pair) {
      await player.press("Control+Home", ...Array(Math.floor(place / 12)).fill("ArrowDown"));
      await player.press(...Array(place % 12).fill("ArrowRight"), index % 2 ? "Enter" : "Space");
    }
    await player.pass(999);
    assert.deepEqual(await player.faceUp(), pair);
    await player.pass(1);
    if (index < 23) assert.equal((await player.states())[pair[0]], "empty");
  }
  assert.match(await player.said(), /You won|Par is/);
});

test("a miss turns back after three seconds, and no third card turns meanwhile", async () => {
  const player = await open(classic);
  await player.tap(...miss, 50, miss[0]);
  assert.match(await player.said(), /No match\.$/);
  await player.pass(2999);
  assert.deepEqual(await player.faceUp(), miss);
  await player.pass(1);
  assert.deepEqual(await player.faceUp(), []);
  assert.match(await player.text(), /Guesses made: 1 Matches made: 0/);
  await player.settle();
  assert.equal(await player.page.locator(".front *").count(), 0);
});

test("a double click, a tap on an open card and a key on it make no guess", async () => {
  const player = await open(classic);
  await player.card(3).dblclick();
  await player.tap(3);
  await player.press("Space", "Enter");
  assert.deepEqual(await player.faceUp(), [3]);
  assert.match(await player.text(), /Guesses made: 0/);
  await player.card(9).evaluate((card) => card.click()); // As a screen reader does.
  assert.deepEqual(await player.faceUp(), [3, 9]);
});

test("Reset during a miss leaves nothing of it, and the old game can be had back", async () => {
  const player = await open(classic);
  await player.tap(...pairs[2], ...miss);
  await player.button("Reset").click();
  assert.equal(await player.page.locator(".front *").count(), 0);
  await player.tap(40);
  await player.pass(5000);
  assert.deepEqual(await player.faceUp(), [40]);
  await player.button("Back to the last game").click();
  assert.deepEqual(await player.faceUp(), pairs[2]);
});

test("the time for a miss can be changed, and a hidden tab stops it", async () => {
  const player = await open(classic);
  const hide = (hidden) =>
    player.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await player.set("Time for a miss", "5 seconds");
  await player.tap(...miss);
  await player.pass(4000);
  await hide(true);
  await player.pass(60000);
  await hide(false);
  assert.deepEqual(await player.faceUp(), miss);
  await player.pass(1000);
  assert.deepEqual(await player.faceUp(), []);
});

test("a computer waits for the cards to close, and points before it turns", async () => {
  const player = await open(share("--deal", "7", "--players", "human,hard"));
  await player.tap(...miss);
  await player.pass(3799);
  assert.equal(await player.page.locator("[data-pointed]").count(), 0);
  assert.match(await player.text(".seats [data-lit]"), /Hard computer: 0 pairs, to play/);
  await player.pass(1);
  await player.tap(51);
  assert.equal(await player.page.locator("[data-pointed]").count(), 1);
  assert.deepEqual(await player.faceUp(), []);
  await player.pass(800);
  assert.equal((await player.faceUp()).length, 1);
});

test("a hint goes to the card and says why", async () => {
  const player = await open(classic);
  await player.tap(...miss);
  await player.pass(3000);
  await player.tap(pairs[0][1]);
  await player.button("Hint").click();
  await player.page.locator("[data-pointed]").waitFor();
  assert.equal(await player.focused(), miss[0]);
  assert.match(await player.said(), /^Hint: Row 1, column \d\. Turn this card: you saw the \w+ of/);
});

test("the keyboard finds its way back to the cards", async () => {
  const player = await open(classic);
  await player.press("ArrowRight", "Tab", "Escape");
  assert.equal(await player.focused(), 1);
  await player.page.locator("h1").click();
  await player.press("ArrowDown");
  assert.equal(await player.focused(), 1);
});

test("New Game deals the chosen deck, size, players and number", async () => {
  const player = await open(classic);
  const { page } = player;
  await player.button("New Game").click();
  await page.getByLabel("Animals").check();
  await page.getByRole("group", { name: "Pairs" }).getByLabel("3", { exact: true }).check();
  await page.getByRole("group", { name: "Players" }).getByLabel("2").check();
  await page.getByLabel("Name of player 1").fill("<b>&amp;%1");
  await page.getByText("Deal number and house rule").click();
  await page.getByLabel("Deal number", { exact: true }).fill("12");
  await player.button("Play").click();
  await page.locator("dialog").first().waitFor({ state: "detached" });
  await player.tap(...pairsOf(["--deck", "animals", "--pairs", "3", "--deal", "12"]).flat());
  assert.equal(await player.text(".result h2"), "<b>&amp;%1 wins!");
  assert.equal(await page.locator(".badge.seat0-icon").count(), 6);
  await player.press("Escape");
  assert.equal(await page.locator(".result").isVisible(), false);
  assert.equal((await player.faceUp()).length, 6);
});

test("one key alone wins a game and starts a larger one", async () => {
  const options = ["--deck", "fruit", "--pairs", "3", "--deal", "5"];
  const player = await open(share(...options));
  const lit = (what) => player.page.locator(what).and(player.page.locator("[data-lit]")).count();
  await player.set("Light each row and card for", "1 second");
  for (const place of pairsOf(options).flat()) {
    for (let press = 0; press < 2; press++) {
      while (!(await lit(`.place >> nth=${place}`))) await player.pass(1000);
      if (press === 1) assert.equal(await player.focused(), place);
      await player.press("Space");
    }
  }
  assert.match(await player.text(".result"), /You won/);
  await player.pass(1000);
  assert.equal(await player.text(".result [data-lit]"), "More Cards");
  await player.page.mouse.click(5, 300);
  assert.equal((await player.names()).length, 12);
});

test("a resting pointer picks, and a bounce onto the neighbor does not", async () => {
  const player = await open(classic);
  await player.set("Pick by resting the pointer for", "1 second");
  await player.set("After a pick, ignore others for", "2 seconds");
  await player.card(8).hover();
  await player.pass(999);
  assert.deepEqual(await player.faceUp(), []);
  await player.pass(1);
  await player.tap(9);
  assert.deepEqual(await player.faceUp(), [8]);
});

test("a resting pointer sits out a miss", async () => {
  const player = await open(classic);
  await player.set("Pick by resting the pointer for", "1 second");
  await player.tap(...miss);
  await player.card(30).hover();
  await player.pass(3999);
  assert.deepEqual(await player.faceUp(), []);
  await player.pass(1);
  assert.deepEqual(await player.faceUp(), [30]);
});

test("a click takes the place of the resting pointer's pick", async () => {
  const player = await open(classic);
  await player.set("Pick by resting the pointer for", "1 second");
  await player.tap(...miss);
  await player.card(30).click();
  await player.pass(5000);
  assert.deepEqual(await player.faceUp(), []);
});

test("in simple mode no key cuts the celebration short", async () => {
  const player = await open(share("--deal", "7", "--simple"));
  await player.tap(...pairs.flat());
  await player.pass(2700);
  await player.press("Enter");
  assert.equal((await player.faceUp()).length, 52);
  await player.pass(100);
  await player.press("Enter");
  assert.deepEqual(await player.faceUp(), []);
});

test("simple mode has only the cards, until a corner is held", async () => {
  const player = await open(classic);
  const { page } = player;
  await player.set("Simple mode", true);
  await player.press("ArrowRight");
  assert.equal(await player.focused(), 1);
  await player.reload();
  assert.equal(await page.getByRole("button").count(), 52);
  for (const [hold, buttons] of [
    [2900, 0],
    [3000, 1],
  ]) {
    await page.mouse.move(4, 4);
    await page.mouse.down();
    await player.pass(hold);
    await page.mouse.up();
    await player.pass(500);
    assert.equal(await player.button("Reset").count(), buttons);
  }
});
