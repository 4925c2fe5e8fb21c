import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import { photo, unzip, wordTable, zip } from "./documents.js";
import { cardMatch, desktop, phone, share } from "./rig.js";
import { open } from "./suite.js";

const app = share();

async function inLibrary(options) {
  const author = await open(app, { isLive: true, ...options });
  await author.choose("My Decks");
  await author.button("New Deck").waitFor();
  return author;
}

test("a deck is typed with Enter alone, and is still in play after a reload", async () => {
  const author = await inLibrary();
  await author.choose("New Deck");
  await author.type("<b>Pets</b>", "dog", "perro", "cat", "<i>gato", "cow");
  await author.choose("Keep and Play");
  await author.sees("1 row with only one card");
  await author.choose("Keep the Rest");
  await author.playing("<b>Pets</b>");
  await author.activate(0);
  const states = await author.states();
  assert.equal(states.length, 4);
  assert.match(states[0], /^(dog|perro|cat|<i>gato)$/);
  await author.reload();
  assert.deepEqual(await author.states(), states);
});

test("one pair is no deck, and a word is undone at once", async () => {
  const author = await inLibrary();
  await author.choose("New Deck");
  await author.type("One", "dog");
  await author.page.keyboard.type("perro");
  await author.press("Control+z");
  assert.deepEqual(await author.cells(), ["dog", ""]);
  await author.choose("Redo", "Keep and Play");
  await author.sees("There is only one pair");
});

test("a Word table gives the program's pairs and deals, and its columns are one tap", async () => {
  const rows = [
    ["English", "Español", "Français"],
    ...["a", "b", "c", "d"].map((word) => [word, `${word}s`, `${word}f`]),
  ];
  const table = wordTable(rows);
  const author = await inLibrary();
  await author.openFiles([table]);
  const { pairs } = JSON.parse(cardMatch("check", table, "--json"));
  assert.deepEqual(await author.cells(), pairs.flat());
  await author.cell(1, 0).fill("corrected");
  await author.page.getByRole("group", { name: "Second card" }).getByLabel("Français").check();
  await author.page.waitForFunction(
    () => document.querySelectorAll(".cell input")[3].value === "bf",
  );
  await author.choose("Undo");
  assert.deepEqual((await author.cells()).slice(0, 4), ["corrected", "as", "b", "bs"]);
  await author.page.getByLabel("Title").fill("Letters");
  await author.choose("Keep and Share");
  await author.page.getByText("Other ways").press("Enter");
  const file = await author.download("Save as a Deck File");
  await author.choose("Close", "Play Letters");
  await author.playing("Letters");
  await author.choose("New Game");
  await author.page.getByText("Deal number and house rule").press("Enter");
  await author.page.getByLabel("Deal number", { exact: true }).fill("5");
  await author.choose("Play");
  await author.playing("Letters");
  await author.activate(0, 7);
  const cards = JSON.parse(cardMatch("deal", "--deck", file, "--deal", "5", "--json")).rows.flat();
  const states = (await author.states()).map((state) => state.replace(", matched", ""));
  assert.deepEqual([states[0], states[7]], [cards[0], cards[7]]);
});

test("a table that is pasted on the board opens the editor, and more fills the cells", async () => {
  const author = await open(app, { isLive: true });
  await author.paste(
    "x",
    "<table><tr><td>dog<td>perro<tr hidden><td>a<td>b<tr><td>H<sub>2</sub>O<td>agua",
  );
  assert.deepEqual(await author.cells(), ["dog", "perro", "H₂O", "agua"]);
  await author.cell(3, 0).focus();
  await author.paste("cat\tgato\ncow\tvaca\n");
  assert.deepEqual((await author.cells()).slice(4), ["cat", "gato", "cow", "vaca"]);
});

test("swapping sides keeps corrections, and a pair that moves keeps the focus", async () => {
  const author = await inLibrary();
  await author.paste("dog\tperro\ncat\tgato");
  await author.cell(1, 0).fill("hound");
  await author.page.getByText("How the list is read").press("Enter");
  await author.choose("Swap the Sides", "More for pair 2", "Move Up");
  assert.deepEqual(await author.cells(), ["gato", "cat", "perro", "hound"]);
  assert.equal(await author.page.evaluate(() => document.activeElement.title), "More for pair 1");
});

test("a list that is not Unicode asks, with one of its own words", async () => {
  const author = await inLibrary();
  await author.openFiles({
    "words.csv": Buffer.from("cat,\xea\xee\xf8\xea\xe0\nyes,\xe4\xe0\n", "latin1"),
  });
  await author.sees("Which looks right?");
  await author.page.clock.runFor(1000); // No dialog of progress comes over the question.
  assert.equal(await author.page.locator(".question[open]").count(), 1);
  await author.choose("кошка (windows-1251)");
  assert.deepEqual(await author.cells(), ["cat", "кошка", "yes", "да"]);
});

test("what cannot be read says why, and what to do", async () => {
  const author = await inLibrary();
  for (const [files, reason] of [
    [[zip(".apkg", { "collection.anki21b": "x" })], "Only the desktop program reads"],
    [[new URL(app).pathname], "is a game to play in a browser"],
    [{ "notes.md": "a - b" }, "Only the desktop program reads"],
    [{ "cut.docx": "PK\x03\x04 and no more" }, "cut.docx is damaged"],
    [{ "long.txt": "a,b\n".repeat(5_000_001) }, "the limit is 20 MB"],
    [[zip(".xlsx", { "xl/workbook.xml": " ".repeat(80_000_001) })], "80 MB once unpacked"],
    [{ "broken.jpg": "no picture" }, "broken.jpg: not a picture"],
    [[zip(".cmdeck", { "deck.json": '{"version":99}' })], "from a newer version"],
  ]) {
    await author.openFiles(files);
    await author.sees(reason);
    await author.choose("OK");
    await author.page.locator(".question").first().waitFor({ state: "detached" });
  }
});

test("5,000 pairs are all within reach, though few of them are on the page", async () => {
  const author = await inLibrary();
  await author.paste(
    Array.from({ length: 5000 }, (_, row) => `word ${row}\tmot ${row}`).join("\n"),
  );
  await author.sees("5000 pairs");
  await author.page.locator(".editor .dialog-body").evaluate((body) => body.scrollTo(0, 1e9));
  assert.equal(await author.cell(5000, 1).inputValue(), "mot 4999");
  assert.ok((await author.page.locator(".pair").count()) < 300);
});

test("photos are upright and small, sounds are only sound, and the program opens the deck", async () => {
  const author = await inLibrary();
  const tone = readFileSync("tests/files/sounds/fixtures/tone.mp3");
  const tag = Buffer.from("ID3\x03\0\0\0\0\0\x15TPE1\0\0\0\x0b\0\0\0Ann Secret", "latin1");
  await author.openFiles({
    "IMG_20240718_11616.jpg": await photo(author.page, 0, 2000, 1500),
    "owl.jpg": await photo(author.page, 120),
    "owl.mp3": Buffer.concat([tag, tone]),
  });
  assert.equal((await author.cells())[2], "owl");
  const sizeOf = (image) => image.decode().then(() => [image.naturalWidth, image.naturalHeight]);
  assert.deepEqual(
    await author.page.locator(".cell img[src]").first().evaluate(sizeOf),
    [960, 1280],
  );
  await author.choose("Keep and Share");
  await author.page.getByText("Other ways").press("Enter");
  const file = await author.download("Save as a Deck File");
  const entries = Object.entries(unzip(file));
  assert.deepEqual(entries.map(([name]) => name.split(".")[1]).sort(), [
    "jpg",
    "jpg",
    "json",
    "wav",
  ]);
  assert.deepEqual(
    entries.filter(([, bytes]) => /Secret|Exif/.test(bytes.toString("latin1"))),
    [],
  );
  assert.equal(JSON.parse(cardMatch("deal", "--deck", file, "--json")).rows.flat().length, 4);
});

test("a voice is recorded for a card", async () => {
  const author = await inLibrary();
  await author.choose("New Deck");
  await author.type("Voices", "dog", "perro");
  await author.choose("More for pair 1", "Record");
  await author.page.waitForFunction(() => document.querySelector("meter")?.value > 0.1);
  await author.choose("Stop");
  await author.page.locator('[aria-description="With a sound"]').waitFor();
  assert.equal(await author.cell(1, 1).getAttribute("aria-description"), "With a sound");
});

test("a deck file's sound gets a name by its content, so that it is no other deck's", async () => {
  const pairs = [
    [{ sound: "dog.mp3" }, "dog"],
    ["cat", "gato"],
  ];
  const author = await inLibrary();
  await author.openFiles([
    zip(".cmdeck", {
      "deck.json": JSON.stringify({ version: 2, id: "pets", title: "Pets", pairs }),
      "sounds/dog.mp3": readFileSync("tests/files/sounds/fixtures/tone.mp3"),
    }),
  ]);
  const file = await author.download("More for Pets", "Save as a Deck File");
  assert.match(Object.keys(unzip(file)).join(), /sounds\/[0-9a-f]{40}\.wav/);
});

for (const version of [1, 2]) {
  test(`a deck file of version ${version} opens once, and goes back with the same deals`, async () => {
    const original = `tests/files/library/fixtures/version-${version}.cmdeck`;
    const author = await inLibrary();
    for (const _ of [1, 2]) {
      await author.page.locator("form > .status").evaluate((status) => status.replaceChildren());
      await author.openFiles([original]);
      await author.sees("is in My Decks");
    }
    const titles = await author.titles();
    assert.equal(titles.length, 1);
    const file = await author.download(`More for ${titles[0]}`, "Save as a Deck File");
    const dealOf = (deck) =>
      JSON.parse(cardMatch("deal", "--deck", deck, "--deal", "3", "--json")).rows;
    assert.deepEqual(dealOf(file), dealOf(original));
  });
}

test("printing shows every card, and nothing else", async () => {
  const author = await inLibrary({ before: () => Object.assign(window, { print: () => {} }) });
  await author.choose("New Deck");
  await author.type("Pets", "dog", "perro", "cat", "gato");
  await author.choose("Keep and Play");
  await author.playing("Pets");
  await author.choose("My Decks", "More for Pets", "Print the Cards");
  await author.page.locator(".printed").waitFor({ state: "attached" });
  await author.page.emulateMedia({ media: "print" });
  assert.deepEqual((await author.page.innerText("body")).split(/\s+/), [
    "dog",
    "perro",
    "cat",
    "gato",
  ]);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe-core finds nothing while a deck is made, in ${colorScheme} mode`, async () => {
    const author = await inLibrary({
      colorScheme,
      viewport: colorScheme === "dark" ? desktop : phone,
    });
    const { page } = author;
    await page.evaluate(axe.source);
    const check = async (state) => {
      await author.sees(state);
      await page.$$eval("details", (all) => all.map((each) => each.setAttribute("open", "")));
      const { violations } = await page.evaluate(() => window.axe.run());
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${state}: ${id} ${nodes[0].html}`),
        [],
      );
    };
    await check("Type a deck");
    await author.paste("Word\tSpanish\tFrench\ndog\tperro\tchien\ncat\tgato\tchat\nlone\n");
    await check("2 pairs");
    await author.openFiles({ "owl.jpg": await photo(page, 0) });
    await check("3 pairs");
    await author.choose("More for pair 3");
    await check("Delete Pair");
    await author.choose("Close", "Keep and Share");
    await check("Other ways");
    await author.choose("Close", "More for My deck");
    await check("Print the Cards");
    await author.choose("Cancel");
    await check("Pairs: 3");
  });
}

test("photos that are chosen with a list become pairs, unless it names them", async () => {
  const author = await inLibrary();
  const [inList, beside] = [await photo(author.page, 0), await photo(author.page, 99)];
  const picture = `<img src="data:image/jpeg;base64,${inList.toString("base64")}">`;
  await author.openFiles({
    "list.html": `<table><tr><td>cat<td>${picture}<tr><td>dog<td>perro</table>`,
    "owl.jpg": beside,
  });
  await author.page.locator(".pair").first().waitFor();
  assert.ok((await author.cells()).includes("owl"));
});

test("a side's language is chosen from a list, which keeps the focus", async () => {
  const author = await inLibrary();
  await author.paste("dog\tperro\ncat\tgato\n");
  await author.page.getByText("Languages").press("Enter");
  const lists = author.page.locator(".draft-choices details:last-child select");
  await lists.nth(1).focus();
  await lists.nth(1).selectOption({ label: "Spanish" });
  assert.equal(await author.page.locator("select:focus option:checked").innerText(), "Spanish");
  await author.choose("Undo");
  assert.deepEqual(await lists.locator("option:checked").allInnerTexts(), ["Not set", "Not set"]);
});
