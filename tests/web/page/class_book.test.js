// A teacher and five pupils, each on a device of their own, with nothing but the site.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import { serve, zip } from "./documents.js";
import { cardMatch, scratchFile } from "./rig.js";
import { open } from "./suite.js";

const folder = `${scratchFile("")}/`;
cardMatch("share", "--output", folder);
const { address } = await serve(folder);

const live = { isLive: true, timezoneId: "UTC" };
const january = (day) => new Date(Date.UTC(2026, 0, day, 15));
const storedBook = readFileSync("tests/files/results/fixtures/version-1.cmbook");
const released = readFileSync("tests/cli/fixtures/version-1.cmresult", "utf8");

async function rowsOf(teacher, heading) {
  await teacher.page.getByRole("heading", { name: heading, level: 3 }).waitFor();
  return teacher.page.$$eval(".book tr:has(td)", (rows) =>
    rows.map((row) => [...row.cells].map((cell) => cell.textContent).join("|")),
  );
}

async function setHomework(teacher, title, firstWord, due) {
  await teacher.page.goto(address);
  await teacher.hearStart();
  const words = Array.from({ length: 6 }, (_, index) => firstWord + index);
  await teacher.paste(words.map((word) => `word ${word}\tWort ${word}`).join("\n"));
  await teacher.page.getByLabel("Title").fill(title);
  await teacher.choose("Keep and Share");
  await teacher.page.getByLabel("As homework").check();
  await teacher.page.getByText("Message, due date and pace").click();
  const link = teacher.page.getByLabel("Link", { exact: true });
  for (const [label, value] of [
    ["Message to pupils", "<b>For Friday</b>"],
    ["Due", due],
  ]) {
    const before = await link.inputValue();
    await teacher.page.getByLabel(label, { exact: true }).fill(value);
    await teacher.page.waitForFunction(
      (old) => document.querySelector(".linking input").value !== old,
      before,
    );
  }
  const url = await link.inputValue();
  await teacher.choose("Close");
  await teacher.page.locator("dialog").nth(1).waitFor({ state: "detached" });
  return url;
}

/** Each guess is two numbers of words. Gives the link that Hand In makes. */
async function doHomework(pupil, url, name, day, guesses) {
  await pupil.page.clock.setFixedTime(january(day));
  await pupil.page.goto("about:blank");
  await pupil.page.goto(url);
  await pupil.page.getByLabel("Your name").fill(name);
  assert.match(await pupil.text("dialog"), /<b>For Friday<\/b>Due: Thursday, January \d+\./);
  await pupil.press("Enter");
  await pupil.sees(`${name}'s turn`);
  for (const guess of guesses) {
    const [first, second = first] = [guess].flat();
    await pupil.page.locator("[data-status=open]").first().waitFor({ state: "detached" });
    const states = await pupil.states();
    await pupil.tap(states.indexOf(`word ${first}`), states.indexOf(`Wort ${second}`));
  }
  await pupil.page.locator(".result[data-waiting]:not([hidden])").waitFor({ state: "detached" });
  await pupil.choose("Hand In");
  return pupil.page.getByLabel("Link", { exact: true }).inputValue();
}

test("a class of five does two homeworks, and the book has every number", async () => {
  const teacher = await open(address, live);
  const [ann, phone, tablet, sam, otherSam] = await Promise.all(
    [1, 2, 3, 4, 5].map(() => open(address, live)),
  );
  await teacher.choose("My Decks", "Class Book", "New Class…");
  await teacher.page.getByLabel("Class", { exact: true }).fill("7A");
  await teacher.page.getByLabel("Names").fill("Ann\nBen\nCy\nSam\nSam");
  await teacher.choose("Keep");
  assert.equal((await rowsOf(teacher, "7A")).length, 5);

  const first = await setHomework(teacher, "Unit 1", 0, "2026-01-15");
  const links = [
    await doHomework(ann, first, "Ann", 12, [0, 1, 2, 3, 4, 5]),
    await doHomework(phone, first, "Ben", 12, [0, 1]),
    await doHomework(tablet, first, "Ben", 14, [[2, 3], 3, 4]),
    await doHomework(sam, first, "Sam", 13, [[2, 3], 0, 1, 2, 3, 4, 5]),
    await doHomework(otherSam, first, "Sam", 16, [0]),
  ];
  await teacher.page.goto(links[0]);
  await teacher.sees("Results added: 1.");
  assert.equal(teacher.page.url(), address);
  await teacher.paste(`Dear teacher,\n${links.join(".\nAnd: ")}`);
  await teacher.sees("Handed in: 5 of 6. Due: 2026-01-15. Missing: Cy. Not known yet: Ben (2).");
  await teacher.choose("Ben (2)", "Join…", "Join");
  await teacher.sees("Handed in: 4 of 5.");
  assert.deepEqual(await rowsOf(teacher, "Unit 1"), [
    "Ann|2026-01-12|5 of 6",
    "Ben|2026-01-14|4 of 6",
    "Cy|Missing|",
    "Sam|2026-01-13|4 of 6",
    "Sam (2)|2026-01-16, late|1 of 6",
  ]);

  const second = await setHomework(teacher, "Unit 2", 6, "2026-01-22");
  const files = [];
  for (const [pupil, ...work] of [
    [otherSam, "Sam", 19, [6, 7]],
    [ann, "Ann", 20, [6, 7, 8]],
    [tablet, "Ben", 21, [6, 7, 8, 9, 10, 11]],
  ]) {
    await doHomework(pupil, second, ...work);
    files.push(await pupil.download("Save File"));
  }
  await teacher.openFiles(files);
  assert.deepEqual(await rowsOf(teacher, "Unit 2"), [
    "Ann|2026-01-20|3 of 6",
    "Ben|2026-01-21|5 of 6",
    "Cy|Missing|",
    "Sam|Missing|",
    "Sam (2)|2026-01-19|2 of 6",
  ]);

  await teacher.reload();
  await teacher.choose("My Decks", "Class Book", "Classes", "7A");
  assert.deepEqual(
    readFileSync(await teacher.download("Export Marks"), "utf8")
      .split("\r\n")
      .slice(1),
    [
      "Ann,7A,2026-01-12,5,6,83,2026-01-20,3,6,50",
      "Ben,7A,2026-01-14,4,6,66,2026-01-21,5,6,83",
      "Cy,7A,,,6,,,,6,",
      "Sam,7A,2026-01-13,4,6,66,,,6,",
      "Sam (2),7A,2026-01-16,1,6,16,2026-01-19,2,6,33",
      "",
    ],
  );

  const wiped = await open(address, live);
  await wiped.page.goto(links[0]);
  await wiped.choose("It Is Mine: Bring My Progress Back");
  await wiped.sees("start as Ann");
  await doHomework(wiped, first, "Ann", 13, []);
  await wiped.sees("Ann, Unit 1: 5 of 6 known");
});

test("a book goes both ways between window and app, and into a backup", async () => {
  const teacher = await open(address, live);
  await teacher.choose("My Decks");
  await teacher.openFiles({ "a.cmbook": storedBook });
  const contents = ["Unit 2|7A|2026-01-22|3 of 5", "Unit 1|7A|2026-01-15|4 of 5"];
  assert.deepEqual(await rowsOf(teacher, "All homework"), contents);
  const saved = await teacher.download("Save the Book");
  assert.match(cardMatch("results", saved), /Ann: 5 of 6 known\nBen: 4 of 6 known/);

  await teacher.page.evaluate(axe.source);
  for (const [step, sign] of [
    ["Unit 1", "Missing: Cy"],
    ["Ben", "a2 – b2"],
    ["Join…", "cannot be undone"],
  ]) {
    await teacher.choose(step);
    await teacher.sees(sign);
    const { violations } = await teacher.page.evaluate(() => window.axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`),
      [],
    );
  }
  await teacher.reload();
  await teacher.choose("My Decks");
  await teacher.sees("Some of your work is in no copy");
  const backup = await teacher.download("Save Everything");

  const other = await open(address, live);
  await other.choose("My Decks");
  await other.openFiles([backup]);
  await other.sees("is here again");
  await other.choose("Class Book");
  assert.deepEqual(await rowsOf(other, "All homework"), contents);
  await other.choose("Unit 1", "Hardest Words", "Make a Deck of the Hardest Words");
  await other.playing("Unit 1, hardest words");
  await other.choose("My Decks");
  await other.paste("one\teins\ntwo\tzwei");
  await other.page.getByLabel("Title").fill("Numbers");
  await other.choose("Keep and Play");
  await other.playing("Numbers");
  await other.choose("My Decks", "More for Numbers", "Join with Other Decks");
  await other.page.getByLabel("Unit 1, hardest words", { exact: true }).check();
  await other.choose("Join");
  await other.sees("“Unit 1, hardest words + Numbers” is in My Decks");
  assert.match(await other.text(".decks li"), /Pairs: 4/);
});

test("results are read from a platform's zip, a form's workbook and HTML mail", async () => {
  const entities = released.replace(/[[\]+/]/g, (mark) => `&#x${mark.charCodeAt(0).toString(16)};`);
  assert.match(cardMatch("results", scratchFile(".html", `<p>${entities}</p>`)), /Zoë: 2 of 4/);
  const workbook = zip(".xlsx", {
    "[Content_Types].xml": "<Types/>",
    "xl/sharedStrings.xml": `<sst><si><t>${released.replaceAll("\n", "_x000D_&#10;")}</t></si></sst>`,
  });
  const submissions = zip(".zip", {
    "Zoë_1/onlinetext.html": `<p>${entities.replaceAll("\n", "&nbsp;<br>")}</p>`,
    "Zoë_2/form.xlsx": readFileSync(workbook),
    "Cy_3/cut.cmresult": released.replace(/\n.*\n\[\//, "\n[/"),
    "Di_4/damaged.txt": released.replace("]\ne", "]\nf"),
  });
  const teacher = await open(address, live);
  await teacher.choose("My Decks");
  await teacher.openFiles([submissions]);
  assert.match((await rowsOf(teacher, "Pets")).join(), /^Zoë\|[\d-]+\|2 of 4$/);
  await teacher.sees("Results added: 2.");
  assert.match(
    await teacher.text(".book .status"),
    /cut.cmresult: It is cut short.*\n.*damaged.txt: It was damaged/,
  );
});

test("a stored book that cannot be read is told of, and does not stop a new one", async () => {
  const teacher = await open(address, live);
  await teacher.choose("My Decks");
  await teacher.openFiles({ "zoe.cmresult": released });
  await teacher.sees("Results added: 1.");
  await teacher.page.evaluate(async () => {
    const opening = indexedDB.open((await indexedDB.databases())[0].name);
    await new Promise((done) => opening.addEventListener("success", done));
    const change = opening.result.transaction("files", "readwrite");
    change.objectStore("files").clear();
    await new Promise((done) => change.addEventListener("complete", done));
  });
  await teacher.reload();
  await teacher.choose("My Decks");
  await teacher.openFiles({ "zoe.cmresult": released });
  await teacher.sees("The class book is damaged");
  assert.match((await rowsOf(teacher, "Pets")).join(), /^Zoë/);
});
