import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import { photo } from "./documents.js";
import { byRank, cardMatch, desktop, pairsOf, scratchFile, share } from "./rig.js";
import { open } from "./suite.js";

const classic = share("--deal", "7");

const outOfBounds = () =>
  [...document.querySelectorAll(".game :is(.place, .button, .counters span)")]
    .filter((each) => each.checkVisibility())
    .map((each) => each.getBoundingClientRect())
    .filter(
      (box) => box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight,
    );

for (const [width, height] of [
  [320, 480],
  [568, 320],
  [390, 760],
  [820, 1100],
  [1920, 1080],
]) {
  test(`all is on a screen of ${width}×${height}, in the longest language`, async () => {
    const player = await open(classic, { viewport: { width, height }, locale: "de-AT" });
    assert.deepEqual(await player.page.evaluate(outOfBounds), []);
    const { width: card } = await player.page.locator(".card").first().boundingBox();
    assert.ok(card >= (width === 390 ? 40 : 30), `a card is ${card} px wide`);
    if (width > height) assert.equal((await player.names()).at(-1), "Reihe 4, Spalte 13, verdeckt");
    await player.activate(...pairsOf(["--deal", "7"], byRank).flat());
    await player.frame(); // The board makes room.
    await player.settle();
    assert.deepEqual(await player.page.evaluate(outOfBounds), []);
  });
}

test("on a small phone no setting lies over another, and a hint covers no card", async () => {
  const player = await open(classic, { viewport: { width: 320, height: 568 }, locale: "de" });
  await player.button("Tipp").click();
  await player.page.locator("[data-pointed]").waitFor();
  const [remark, card] = await Promise.all(
    [".remark", ".card"].map((each) => player.page.locator(each).first().boundingBox()),
  );
  assert.ok(remark.y + remark.height <= card.y);
  await player.button("Optionen").click();
  const spilling = (rows) => rows.filter((row) => row.scrollHeight > row.clientHeight + 1).length;
  assert.equal(await player.page.$$eval(".field", spilling), 0);
});

test("the rows follow the screen until a card is turned, and then only scale", async () => {
  const player = await open(classic);
  const upright = await player.names();
  await player.page.setViewportSize(desktop);
  await player.button("Row 4, column 13, face down").waitFor();
  await player.tap(0, 1);
  await player.page.setViewportSize({ width: 390, height: 760 });
  await player.reload();
  assert.notEqual(upright.at(-1), "Row 4, column 13, face down");
  assert.equal((await player.names()).at(-1), "Row 4, column 13, face down");
  assert.deepEqual(await player.page.evaluate(outOfBounds), []);
});

test("users' text stays text, fits its card, and is in no element while face down", async () => {
  const sides = [
    "</script>",
    "<b>x</b>",
    "&amp;",
    "{{script}}",
    "שלום עולם!",
    "👩‍👩‍👧",
    "Donaudampfschifffahrtskapitän",
    "a long definition ".repeat(9).trim(),
  ];
  const list = scratchFile(
    ".tsv",
    `${[0, 2, 4, 6].map((at) => `${sides[at]}\t${sides[at + 1]}`).join("\n")}\n`,
  );
  const options = ["--deck", list, "--header", "no", "--deal", "1"];
  const player = await open(share(...options));
  const dealt = JSON.parse(cardMatch("deal", ...options, "--json")).rows.flat();
  assert.deepEqual(dealt.toSorted(), sides.toSorted());
  for (const [place, text] of dealt.entries()) {
    assert.equal((await player.text(".board")).includes(text), false);
    await player.tap(place);
    assert.equal((await player.states())[place].replace(", matched", ""), text);
    const words = player.card(place).locator(".words");
    assert.equal((await words.textContent()).replaceAll("\u00ad", ""), text);
    const fits = (shown) =>
      shown.scrollWidth <= shown.parentNode.clientWidth &&
      shown.offsetHeight <= shown.parentNode.clientHeight;
    assert.ok(await words.evaluate(fits), text);
    assert.equal(await words.evaluate((shown) => shown.matches(":dir(rtl)")), text === sides[4]);
    await player.pass(3000);
  }
});

test("a photo is shown on its card", async () => {
  const folder = scratchFile("");
  mkdirSync(folder);
  for (const name of ["inks.jpg", "quarters.gif"])
    copyFileSync(`tests/files/photos/fixtures/${name}`, `${folder}/${name}`);
  const player = await open(share("--deck", folder));
  await player.tap(0);
  assert.match((await player.states())[0], /^(inks|quarters)$/);
  const width = await player.page
    .locator("img.photo[src]")
    .evaluate((image) => image.decode().then(() => image.naturalWidth));
  assert.ok(width > 0);
});

test("a photo fills its card, unless that would cut off much", async () => {
  const { page } = await open(classic);
  const fits = [];
  for (const width of [300, 900]) {
    const folder = scratchFile("");
    mkdirSync(folder);
    for (const hue of [0, 99])
      writeFileSync(`${folder}/${hue}.jpg`, await photo(page, hue, width, 300));
    const player = await open(share("--deck", folder, "--face-up"));
    const image = player.page.locator("img.photo[src]").first();
    await image.evaluate((shown) => shown.decode());
    await player.frame();
    fits.push(await image.evaluate((shown) => getComputedStyle(shown).objectFit));
  }
  assert.deepEqual(fits, ["cover", "contain"]);
});

test("the policy forbids a request", async () => {
  const { page, problems } = await open(classic);
  const directive = await page.evaluate(() => {
    fetch("data:,").catch(() => {});
    return new Promise((done) =>
      addEventListener("securitypolicyviolation", (event) => done(event.effectiveDirective)),
    );
  });
  assert.equal(directive, "connect-src");
  await page.title();
  problems.length = 0;
});

test("with reduced motion nothing is animated, not even the win", async () => {
  const options = ["--deck", "shapes", "--pairs", "2", "--deal", "1"];
  const player = await open(share(...options), { reducedMotion: "reduce" });
  await player.tap(...pairsOf(options).flat());
  const lengths = () =>
    document.getAnimations().map((each) => each.effect.getComputedTiming().duration);
  assert.deepEqual((await player.page.evaluate(lengths)).filter(Boolean), []);
});

test("both cards of a match are seen in full color before they step back", async () => {
  const options = ["--pairs", "3", "--deal", "7"];
  const player = await open(share(...options));
  const devTools = await player.context.newCDPSession(player.page);
  await devTools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await player.tap(...pairsOf(options, byRank)[0]);
  const opacities = () =>
    player.page.$$eval(".front", (faces) => faces.map((face) => getComputedStyle(face).opacity));
  assert.deepEqual(await opacities(), ["1", "1"]);
  await devTools.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await player.settle();
  assert.deepEqual(await opacities(), ["0.74", "0.74"]);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe-core finds nothing in any state, in ${colorScheme} mode`, async () => {
    const options = ["--pairs", "3", "--deal", "7"];
    const pairs = pairsOf(options, byRank);
    const player = await open(share(...options, "--players", "human,human"), {
      colorScheme,
      viewport: colorScheme === "dark" ? desktop : { width: 390, height: 760 },
      before: () => Object.defineProperty(window, "localStorage", { value: undefined }),
    });
    const { page } = player;
    await page.clock.resume(); // axe-core has timers of its own.
    await page.evaluate(axe.source);
    const check = async (state) => {
      await page.$$eval("details", (all) => all.map((each) => each.setAttribute("open", "")));
      const { violations } = await page.evaluate(() => window.axe.run());
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${state}: ${id} ${nodes[0].html}`),
        [],
      );
    };
    await check("a notice");
    await player.tap(...pairs[0], pairs[1][0]);
    await player.button("Hint").click();
    await check("a hint");
    for (const dialog of ["New Game", "Settings"]) {
      await player.button(dialog).click();
      await check(dialog);
      await player.press("Escape");
      await page.locator("dialog").first().waitFor({ state: "detached" });
    }
    await player.set("Table", "Light");
    await player.tap(pairs[1][1], ...pairs[2]);
    await check("the win");
    await player.press("Escape");
    await player.set("Simple mode", true);
    await check("simple mode");
  });
}
