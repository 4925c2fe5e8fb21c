import assert from "node:assert/strict";
import { test } from "node:test";
import { pairsOf, scratchFile, share } from "./rig.js";
import { open } from "./suite.js";

const projector = { viewport: { width: 1024, height: 768 } };
const ending = "is how green plants make their food from light and water and the air";
const rows = Array.from({ length: 24 }, (_, pair) => `${pair}a ${ending}\t${pair}b ${ending}`);
const list = scratchFile(".tsv", rows.join("\n"));
const six = Array(6).fill("human").join();
const sentences = share("--deck", list, "--pairs", "24", "--deal", "7", "--players", six);

test("backs have numbers to type, and tell the two sides apart", async () => {
  const player = await open(sentences, projector);
  await player.press("7");
  assert.deepEqual(await player.faceUp(), []);
  await player.button("New Game").click();
  await player.page.getByText("In front of a class").click();
  for (const name of [/^Number the cards/, /^Different backs/])
    await player.page.getByRole("checkbox", { name }).check();
  await player.button("Play").click();
  await player.resumed();
  await player.reload();
  assert.equal(await player.page.locator(".seats .seat5-icon").count(), 1);
  assert.equal(await player.page.locator("[data-second]").count(), 24);
  assert.equal((await player.states())[11], "face down");
  const description = await player.card(11).getAttribute("aria-description");
  await player.press("Shift+1", "2", "3");
  const isSecond = /^\d+b/.test((await player.states())[11]);
  assert.equal(description, `Number 12. ${isSecond ? "Striped" : "Starry"} back.`);
  await player.pass(1000);
  assert.deepEqual(await player.faceUp(), [2, 11]);
});

test("small words of a guess are enlarged side by side, and take no taps", async () => {
  const player = await open(sentences, projector);
  await player.tap(0, 1);
  const callouts = await player.page.$$eval(".callout", (all) =>
    all.map((callout) => ({
      ...callout.getBoundingClientRect().toJSON(),
      type: Number.parseFloat(callout.firstChild.style.fontSize),
    })),
  );
  assert.equal(callouts.length, 2);
  for (const { type, left, top } of callouts) assert.ok(type >= 28 && left >= 0 && top >= 0);
  const [first, second] = callouts;
  const isBefore = (one, other) => other.left >= one.right - 1 || other.top >= one.bottom - 1;
  assert.ok(isBefore(first, second) || isBefore(second, first));
  const takesTap = ({ x, y }) => document.elementFromPoint(x + 20, y + 20).closest(".callout");
  assert.equal(await player.page.evaluate(takesTap, first), null);
  await player.pass(3000);
  assert.equal(await player.page.locator(".callout").count(), 0);
});

test("the words of a match point at their cards, and leave", async () => {
  const player = await open(sentences, projector);
  const [pair] = pairsOf(["--deck", list, "--pairs", "24", "--deal", "7"], Number.parseInt);
  await player.tap(...pair);
  for (const [index, place] of pair.entries()) {
    const card = await player.card(place).boundingBox();
    const aim = await player.page
      .locator("[data-match] .callout")
      .nth(index)
      .evaluate((callout) => {
        const { x, y } = callout.getBoundingClientRect();
        const along = (axis) => Number.parseFloat(callout.style.getPropertyValue(`--card-${axis}`));
        return { x: x + along("x"), y: y + along("y") };
      });
    assert.ok(Math.hypot(card.x + card.width / 2 - aim.x, card.y + card.height / 2 - aim.y) < 3);
  }
  await player.settle();
  await player.page.locator(".callout").first().waitFor({ state: "detached" });
});
