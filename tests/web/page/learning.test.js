import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import axe from "axe-core";
import { desktop, scratchFile, share } from "./rig.js";
import { open } from "./suite.js";

const rows = Array.from({ length: 20 }, (_, index) => `word ${index},Wort ${index}`);
const shareList = (list) =>
  share("--deck", scratchFile(".csv", list.join("\n")), "--header", "no", "--learn");
const url = shareList(rows);
const day = 24 * 3600 * 1000;

async function enter(player, name) {
  await player.page.getByLabel("Your name").fill(name);
  await player.press("Enter");
  await player.page.locator("dialog").first().waitFor({ state: "detached" });
  return player;
}

async function guess(player, first, second) {
  const states = await player.states();
  await player.tap(states.indexOf(`word ${first}`), states.indexOf(`Wort ${second}`));
  await player.pass(1500);
}

async function wordsOn(player) {
  const numbers = (await player.states()).flatMap((state) => /^word (\d+)$/.exec(state)?.[1] ?? []);
  return numbers.map(Number).sort((a, b) => a - b);
}

async function finishRound(player) {
  for (const word of await wordsOn(player)) await guess(player, word, word);
}

test("a round on a phone has six pairs face up, and a missed one comes back", async () => {
  const player = await enter(await open(url), "Ann");
  assert.deepEqual(await wordsOn(player), [0, 1, 2, 3, 4, 5]);
  assert.ok((await player.states()).slice(0, 6).every((state) => state.startsWith("word")));
  await guess(player, 2, 3);
  await finishRound(player);
  assert.match(await player.text(".result"), /Round done.*4 of 20 known/);
  await player.press("Enter");
  assert.deepEqual(await wordsOn(player), [2, 6, 7, 8, 9, 10]);
});

test("each name keeps its progress, over days and through a corrected list", async () => {
  const player = await enter(await open(url, { viewport: desktop }), "Ann");
  await finishRound(player);
  await player.reload();
  await enter(player, "Ben");
  assert.match(await player.text(".advice"), /^0 of 20 known/);

  await player.page.goto(shareList([...rows, "word 20,Wort 20"]));
  await enter(player, " ann ");
  assert.match(await player.text(".advice"), /^11 of 21 known/);
  await player.page.clock.fastForward(3 * day);
  await player.button("Progress").click();
  assert.match(
    await player.text("dialog"),
    /11 of 21 known.*12 to repeat, 9 new.*Wort 0Known, due/,
  );
});

test("Hand In gives the rounds as a file and as text, even with no storage", async () => {
  const before = () => Object.defineProperty(window, "localStorage", { value: undefined });
  const player = await enter(await open(url, { before }), "<b>Zoë</b>");
  await guess(player, 0, 1);
  assert.match(await player.text(".notices"), /your progress will be lost/);
  await player.button("Hand In").click();
  const [download] = await Promise.all([
    player.page.waitForEvent("download"),
    player.button("Save File").click(),
  ]);
  assert.match(download.suggestedFilename(), /^_b_Zoë__b_ - .*\.cmresult$/);
  const text = readFileSync(await download.path(), "utf8");
  assert.equal(await player.page.getByLabel("Your result", { exact: true }).inputValue(), text);
  const result = JSON.parse(inflateSync(Buffer.from(/\]([^[]*)\[/.exec(text)[1], "base64")));
  assert.deepEqual(
    [result.name, result.deck.pairs.length, result.rounds.map(({ picks }) => picks)],
    ["<b>Zoë</b>", 20, ["0 3"]],
  );
});

test("a round teaches, has no Reset, and its reward leads back", async () => {
  const player = await enter(await open(url), "Ann");
  await guess(player, 2, 3);
  assert.match(await player.page.locator("[data-pointed]").getAttribute("aria-label"), /Wort 2$/);
  assert.match(await player.said(), /No match\. “word 2” goes with “Wort 2”\./);
  assert.equal(await player.button("Reset").count(), 0);
  assert.match(await player.text(".counters"), /^Left today: 0 to repeat, 20 new\. $/);
  await finishRound(player);
  await player.button("Play Concentration").click();
  assert.deepEqual(await player.faceUp(), []);
  await player.button("Back to Learning").click();
  assert.deepEqual(await wordsOn(player), [2, 6, 7, 8, 9, 10]);
  await player.button("Someone Else").click();
  await enter(player, "Ben");
  assert.match(await player.text(".pupil"), /^Ben's turn/);
  assert.match(await player.text(".advice"), /^0 of 20 known/);
});

test("Share gives Chrome a kind of file that it takes, which brings progress back", async () => {
  const before = () => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      window.shared = [file.name, file.type, await file.text()];
    };
  };
  const player = await enter(await open(url, { before }), "Ann");
  await guess(player, 0, 0);
  await player.button("Hand In").click();
  await player.button("Share…").click();
  const [name, type, text] = await (
    await player.page.waitForFunction(() => window.shared)
  ).jsonValue();
  assert.deepEqual([name.slice(-4), type], [".txt", "text/plain"]);

  const wiped = await open(url);
  await wiped.page.locator("[type=file]").setInputFiles(scratchFile(".txt", text));
  await wiped.page.getByText("Ann's turn").waitFor();
  assert.match(await wiped.text(".advice"), /^1 of 20 known/);

  const shared = await enter(await open(url), "Ann"); // Another Ann, who has handed in from here.
  await guess(shared, 1, 1);
  await shared.button("Hand In").click();
  await shared.button("Done").click();
  await shared.button("Someone Else").click();
  await shared.page.locator("[type=file]").setInputFiles(scratchFile(".txt", text));
  await shared.page.getByText("Ann (2)'s turn").waitFor();
  assert.match(await shared.text(".advice"), /^1 of 20 known/);
});

test("full storage says that progress is at stake, and can be freed", async () => {
  const player = await enter(await open(url), "Ann");
  await player.page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size > 0; count++) {
      try {
        localStorage.setItem(`card-match:rounds:"ben":${count}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await guess(player, 0, 0);
  assert.match(await player.text(".notices"), /full, so your progress will be lost/);
  await player.button("Make Room").click();
  await player.button("Delete the progress of ben").click();
  assert.equal(await player.text(".notices"), "");
  await player.reload();
  await enter(player, "Ann");
  assert.match(await player.text(".advice"), /^1 of 20 known/);
});

test("the name cannot be passed over, and axe-core finds nothing while learning", async () => {
  const player = await open(url);
  const { page } = player;
  await page.clock.resume(); // axe-core has timers of its own.
  await page.evaluate(axe.source);
  const check = async () => {
    await player.settle();
    const { violations } = await page.evaluate(() => window.axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`),
      [],
    );
  };
  await player.press("Escape");
  await page.getByLabel("Your name").waitFor();
  await check();
  await enter(player, "Ann");
  await player.tap(0);
  await check();
  for (const dialog of ["Progress", "Hand In"]) {
    await player.button(dialog).press("Enter");
    await page.locator("dialog").waitFor();
    await check();
    await player.button("Done").click();
    await page.locator("dialog").first().waitFor({ state: "detached" });
  }
});
