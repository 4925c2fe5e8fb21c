import assert from "node:assert/strict";
import { test } from "node:test";
import { byRank, pairsOf, share } from "./rig.js";
import { open } from "./suite.js";

const small = ["--pairs", "4", "--deal", "3"];
const pairs = pairsOf(small, byRank);

test("one tap gives a seat a helper, which all can see, and a team wins together", async () => {
  const player = await open(share(...small, "--players", "human,human"));
  await player.button("New Game").click();
  await player.page.getByRole("group", { name: "Seat 2" }).getByLabel("Helper").tap();
  await player.page.getByLabel("As a team").check();
  await player.button("Color of player 1: Orange").click();
  await player.page.getByText("Deal number and house rule").click();
  await player.page.getByLabel("Deal number").fill("3");
  await player.button("Play").click();
  await player.pass(1000);
  assert.match(await player.text(".seats"), /Player 2, with a helper/);
  assert.equal(await player.page.locator(".seats .hand-icon").count(), 1);
  assert.equal(
    await player.page.$eval(".seat0-icon", ({ style }) => style.background),
    "rgb(128, 70, 200)",
  );

  await player.tap(pairs[0][0], pairs[1][0]);
  await player.pass(3000);
  await player.tap(pairs[0][1]);
  assert.equal(await player.card(pairs[0][0]).getAttribute("data-pointed"), "");
  assert.match(await player.said(), /Your helper points: Row/);
  await player.tap(pairs[0][0], ...pairs.slice(1).flat());
  assert.match(await player.text(".result"), /You won together!/);
});

test("face up in simple mode, a found picture shows large with its name", async () => {
  const options = ["--deck", "animals", "--pairs", "3", "--deal", "1"];
  const player = await open(share(...options, "--face-up", "--simple"));
  const names = await player.states();
  assert.equal((await player.faceUp()).length, 6);
  await player.tap(0, names.lastIndexOf(names[0]));
  assert.equal(await player.text(".showpiece"), names[0]);
  await player.pass(2500);
  assert.equal(await player.text(".showpiece"), "");
  await player.reload();
  assert.equal((await player.faceUp()).length, 4);
});

test("a page can be shared for one switch, or for two", async () => {
  const one = await open(share(...small, "--scan", "1"));
  await one.press("Space", "Space");
  assert.deepEqual(await one.faceUp(), [0]);
  const two = await open(share(...small, "--two-switches"));
  await two.pass(10_000);
  await two.press("Enter", "Space", "Enter");
  assert.deepEqual(await two.faceUp(), [1]);
});

test("a deal that was seen face up sets no record, even after a reload", async () => {
  const player = await open(share(...small, "--face-up"));
  await player.button("Reset").click();
  await player.reload();
  await player.button("New Game").click();
  await player.page.getByLabel("Face up").uncheck();
  await player.page.getByText("Deal number and house rule").click();
  await player.page.getByLabel("Deal number").fill("3");
  await player.button("Play").click();
  await player.pass(1000);
  await player.tap(...pairs.flat());
  assert.match(await player.text(".result"), /no record/);
});

test("a touch in simple mode fills the screen, until the mode is left", async () => {
  const player = await open(share(...small, "--simple"));
  await player.tap(0);
  await player.page.locator(":fullscreen").waitFor();
  await player.press("Control+Backspace");
  await player.page.locator(":fullscreen").waitFor({ state: "detached" });
  assert.deepEqual(await player.faceUp(), [0]);
});

test("the game after a win is announced with the rows that it has", async () => {
  const board = ["--deck", "animals", "--pairs", "6", "--deal", "2"];
  const viewport = { width: 360, height: 640 };
  const player = await open(share(...board, "--players", "human,human"), { viewport });
  await player.tap(...pairsOf(board).flat());
  await player.pass(1000);
  await player.frame();
  await player.press("Enter");
  await player.frame();
  await player.pass(1000);
  assert.equal(await player.page.getByRole("row").count(), 4);
  assert.match(await player.said(), /12 cards in 4 rows/);
});

test("a lesson's numbers do not follow its teams into Classic", async () => {
  const player = await open(share("--players", "human,human"));
  for (const [game, numbered] of [
    ["Sums", 24],
    ["Classic", 0],
  ]) {
    await player.button("New Game").click();
    await player.page.getByRole("radio", { name: game }).check();
    if (numbered) {
      await player.page.getByText("In front of a class").click();
      await player.page.getByRole("checkbox", { name: "Number the cards" }).check();
    }
    await player.button("Play").click();
    await player.pass(1000);
    assert.equal(await player.page.locator("[data-number]").count(), numbered);
  }
});
