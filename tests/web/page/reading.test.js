// What a screen reader is given, and what low vision needs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { byRank, cardMatch, keepDeck, pairsOf, share } from "./rig.js";
import { open } from "./suite.js";

const options = ["--pairs", "3", "--deal", "7"];
const small = share(...options);
const smallPhone = { viewport: { width: 360, height: 640 } };

const words = [
  "ventana",
  "9 × 8",
  "144 ÷ 12",
  "Donaudampfschifffahrt",
  "Mmmmmmmmmmmmmm",
  "good morning",
];
keepDeck({
  id: "whole",
  title: "Whole",
  voices: [{ language: "es" }, {}],
  pairs: Array.from({ length: 18 }, (_, pair) => [words[pair] ?? `a${pair}`, `b${pair}`]),
});
const wordOptions = ["--deck", "whole", "--pairs", "18", "--deal", "3"];
const dealt = JSON.parse(cardMatch("deal", ...wordOptions, "--json")).rows.flat();

/** Runs in the browser: a card's lines, and whether its badge touches a letter. */
function readCard(card) {
  const text = card.querySelector(".words").firstChild;
  const badge = card.querySelector(".badge").getBoundingClientRect();
  const lines = new Map();
  let isCovered = false;
  for (const [index, letter] of [...text.data].entries()) {
    const range = new Range();
    range.setStart(text, index);
    range.setEnd(text, index + 1);
    const box = [...range.getClientRects()].at(letter === "\u00ad" ? 0 : -1);
    if (!box) continue;
    lines.set(Math.round(box.top), (lines.get(Math.round(box.top)) ?? "") + letter);
    isCovered ||= box.right > badge.left && box.top + box.height * 0.15 < badge.bottom;
  }
  const seen = (line) =>
    line
      .replace(/\u00ad$/, "-")
      .replaceAll("\u00ad", "")
      .trim();
  return { lines: [...lines.values()].map(seen), isCovered };
}

test("on a small phone words stay whole or get a hyphen, and no tick hides a letter", async () => {
  const player = await open(share(...wordOptions), smallPhone);
  const shown = {};
  for (const [pair, word] of words.entries()) {
    await player.activate(dealt.indexOf(word), dealt.indexOf(`b${pair}`));
    await player.settle();
    const { lines, isCovered } = await player.card(dealt.indexOf(word)).evaluate(readCard);
    assert.equal(isCovered, false, word);
    shown[word] = lines;
  }
  for (const word of words.slice(0, 3)) assert.deepEqual(shown[word], [word]);
  for (const word of words.slice(3, 5)) {
    assert.ok(
      shown[word].length > 1 && shown[word].slice(0, -1).every((line) => line.endsWith("-")),
      word,
    );
  }
  assert.deepEqual(shown["good morning"], ["good", "morning"]);
});

test("a foreign word has its language, on the card and in what is said", async () => {
  const player = await open(share(...wordOptions));
  const card = player.card(dealt.indexOf("ventana"));
  assert.equal(await card.getAttribute("lang"), null);
  await card.tap();
  assert.equal(await card.getAttribute("lang"), "es");
  assert.equal(await player.text("[role=status] [lang=es]"), "ventana");
  assert.equal(await player.said(), "ventana.");
});

test("the page starts on its first card, and tells the deal and the way to the board", async () => {
  const player = await open(small);
  assert.equal(await player.focused(), 0);
  assert.equal(await player.page.getByRole("application").count(), 0);
  assert.equal(await player.text("h1 + p"), "Tab to the board, then use the arrow keys.");
  assert.match(await player.said(), /^New deal\..*Classic\. Find two cards of the same rank\.$/);
});

test("a dialog's focus starts on a group that bears its title, where Enter accepts it", async () => {
  const player = await open(small);
  for (const name of ["Settings", "New Game"]) {
    await player.button(name).click();
    const body = player.page.getByRole("dialog", { name }).getByRole("group", { name });
    assert.ok(await body.evaluate((group) => group === document.activeElement), name);
    await player.press("Enter");
    await body.waitFor({ state: "detached" });
  }
  await player.pass(500);
  assert.match(await player.said(), /^New deal\./);
  assert.deepEqual(await player.faceUp(), []);
});

test("a new deal is told once its dialog has gone, and nothing old is left to repeat", async () => {
  const player = await open(small);
  await player.button("New Game").click();
  await player.page.getByLabel("Pinochle").check();
  await player.button("Play").click();
  await player.page.locator("dialog").first().waitFor({ state: "detached" });
  assert.equal(await player.text("[role=status]"), "");
  await player.pass(500);
  assert.match(
    await player.text("[role=status]"),
    /^New deal\..*Pinochle\. Find two cards of the same rank and suit\.$/,
  );
});

test("six names are whole on a small phone, and what a dialog unfolds comes into view", async () => {
  const player = await open(
    share("--players", "human,human,medium,medium,human,human"),
    smallPhone,
  );
  const isCut = (names) =>
    names.filter(
      (name) => name.scrollHeight > name.clientHeight + 2 || name.scrollWidth > name.clientWidth,
    );
  assert.deepEqual(await player.page.$$eval(".seats bdi", isCut), []);
  await player.button("New Game").tap();
  await player.page.getByText("In front of a class").tap();
  await player.frame();
  const [last, foot] = await Promise.all(
    [player.page.getByLabel("Different backs"), player.button("Play")].map((each) =>
      each.boundingBox(),
    ),
  );
  assert.ok(last.y + last.height <= foot.y);
});

test("in forced colors the switch's light and the seat to play stand out", async () => {
  const player = await open(share(...options, "--players", "human,human"), {
    forcedColors: "active",
  });
  await player.set("Light each row and card for", "1 second");
  const ground = (selector) =>
    player.page.$eval(selector, (each) =>
      getComputedStyle(each).backgroundColor.match(/\d+/g).slice(0, 3).join(),
    );
  for (const lit of [".place[data-lit]", ".seats [data-lit]"])
    assert.notEqual(await ground(lit), await ground(".game"));
});

test("the focus ring shows on a turned card", async () => {
  const player = await open(small, { reducedMotion: "reduce" });
  await player.press("Space");
  const ringed = await player.card(0).screenshot();
  await player.press("Control+End");
  assert.ok(!ringed.equals(await player.card(0).screenshot()));
});

test("at 400% zoom the cards and Play Again can be reached", async () => {
  const player = await open(small, { viewport: { width: 320, height: 180 } });
  for (const place of pairsOf(options, byRank).flat()) await player.card(place).click();
  await player.pass(1000);
  await player.page.mouse.wheel(0, 1000);
  await player.frame();
  const { x, y, height } = await player.button("Play Again").boundingBox();
  assert.ok(y >= 0 && y + height <= 180);
  await player.page.mouse.click(x + 20, y + height / 2);
  assert.deepEqual(await player.faceUp(), []);
});
