// Shares pages with the real program, and opens them from their files in a real Chromium.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const build = resolve(process.env.CARD_MATCH_BUILD ?? "build-release");
export const phone = { width: 390, height: 760 };
export const desktop = { width: 1280, height: 720 };

const scratch = mkdtempSync(join(tmpdir(), "card-match-page-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
let files = 0;

export function scratchFile(ending, content) {
  const path = join(scratch, `${++files}${ending}`);
  if (content !== undefined) writeFileSync(path, content);
  return path;
}

/** Puts a deck and its files in the program's library. */
export function keepDeck(deck, deckFiles = {}) {
  const library = join(scratch, ".local/share/card-match/decks");
  mkdirSync(join(library, "pictures"), { recursive: true });
  writeFileSync(join(library, `${deck.id}.json`), JSON.stringify({ version: 2, ...deck }));
  for (const [name, content] of Object.entries(deckFiles))
    writeFileSync(join(library, "pictures", name), content);
}

export function cardMatch(...options) {
  const env = { PATH: process.env.PATH, HOME: scratch, LANG: "C.UTF-8" };
  return execFileSync(join(build, "card-match"), options, { env, encoding: "utf8", stdio: "pipe" });
}

export function share(...options) {
  const path = scratchFile(".html");
  cardMatch("share", ...options, "--output", path);
  return pathToFileURL(path).href;
}

export function launch() {
  const executablePath =
    process.env.CHROMIUM ??
    execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  const args = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"];
  return chromium.launch({ executablePath, args });
}

/** The places of each pair of a deal of playing cards or pictures, by `deal`'s own account. */
export function pairsOf(options, keyOf = (card) => card) {
  const cards = JSON.parse(cardMatch("deal", ...options, "--json")).rows.flat();
  const waiting = new Map();
  const pairs = [];
  for (const [place, card] of cards.entries()) {
    const key = keyOf(card);
    if (waiting.has(key)) pairs.push([waiting.get(key), place]);
    if (!waiting.delete(key)) waiting.set(key, place);
  }
  return pairs;
}

/** Gives a page `window.parts`, with which a test can run an engine of its own. */
export async function exposeEngine(page) {
  const input = `export { Engine } from "./engine"; export { unpacked } from "./assets";
    export { Maker } from "../app/maker"; export { useCatalogs } from "./language";`;
  const env = { ...process.env, NODE_PATH: "/usr/share/nodejs" };
  const options = { cwd: "src/web/page", input, env, encoding: "utf8" };
  const flags = [
    "--bundle",
    "--global-name=parts",
    "--platform=neutral",
    "--format=iife",
    "--main-fields=main",
    "--external:stream",
    "--external:readable-stream",
  ];
  const parts = execFileSync("esbuild", flags, options);
  await page.evaluate(`(() => { ${parts}; window.parts = parts; })()`);
}

export const byRank = (code) => code[1];

/** A page whose time moves only by pass(). */
export class Player {
  problems = [];

  static async open(browser, url, { before, context, isLive, ...options } = {}) {
    const player = new (isLive ? Author : Player)();
    player.context =
      context ??
      (await browser.newContext({ viewport: phone, hasTouch: true, locale: "en-US", ...options }));
    player.page = await player.context.newPage();
    const { page, problems } = player;
    page.setDefaultTimeout(20000);
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on(
      "request",
      (request) =>
        /^(file|blob|data|http:\/\/127\.0\.0\.1):/.test(request.url()) ||
        problems.push(request.url()),
    );
    if (!context && !isLive) await page.clock.pauseAt(Date.now());
    if (before) await page.addInitScript(before);
    await page.goto(url);
    await player.hearStart();
    return player;
  }

  card(place) {
    return this.page.locator(".place").nth(place);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async reload() {
    await this.page.reload();
    await this.hearStart();
  }

  /** The page says its first words half a second after it has opened. */
  async hearStart() {
    await this.card(0).waitFor();
    await this.pass(500);
  }

  /** A page hears that a dialog has closed one frame later, and only then goes on. */
  resumed() {
    return this.page.locator("dialog:not([open])").first().waitFor({ state: "detached" });
  }

  async tap(...places) {
    await this.resumed();
    for (const place of places) {
      const box = await this.card(place).boundingBox();
      await this.page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    }
  }

  /** Each step lists the fingers that are down. */
  async touch(...steps) {
    this.devTools ??= await this.context.newCDPSession(this.page);
    for (const fingers of steps) {
      const kind = fingers.length > (this.fingers ?? 0) ? "Start" : fingers.length ? "Move" : "End";
      this.fingers = fingers.length;
      const touchPoints = fingers.map((finger, id) => ({ ...finger, id }));
      await this.devTools.send("Input.dispatchTouchEvent", { type: `touch${kind}`, touchPoints });
    }
  }

  /** As a screen reader does. */
  async activate(...places) {
    await this.resumed();
    return this.page.$$eval(
      ".place",
      (cards, order) => order.map((place) => cards[place].click()),
      places,
    );
  }

  /** Waits until what has changed is drawn. */
  frame() {
    return this.page.screenshot({ type: "jpeg" });
  }

  async press(...keys) {
    for (const key of keys) {
      await this.resumed();
      await this.page.keyboard.press(key);
    }
  }

  async pass(milliseconds) {
    await this.resumed();
    return this.page.clock.runFor(milliseconds);
  }

  names() {
    return this.page.$$eval(".place", (cards) => cards.map((card) => card.ariaLabel));
  }

  /** The names without their places. */
  async states() {
    return (await this.names()).map((name) => name.replace(/^Row \d+, column \d+, /, ""));
  }

  async faceUp() {
    return (await this.states()).flatMap((state, place) =>
      /^(face down|empty)$/.test(state) ? [] : [place],
    );
  }

  text(selector = ".game") {
    return this.page.locator(selector).first().textContent();
  }

  said() {
    return this.page.locator("[role=status] p").last().textContent();
  }

  focused() {
    return this.page.evaluate(() =>
      [...document.querySelectorAll(".place")].indexOf(document.activeElement),
    );
  }

  /** Ends every animation, and lets the page hear of it. */
  settle() {
    return this.page.evaluate(() =>
      Promise.all(
        document.getAnimations().map((animation) => {
          const ended = new Promise((done) => animation.addEventListener("finish", () => done()));
          animation.finish();
          return ended;
        }),
      ),
    );
  }

  async set(label, value) {
    await this.button("Settings").press("Enter");
    await this.page.$$eval("details", (all) => all.map((each) => each.setAttribute("open", "")));
    const control = this.page.getByLabel(label);
    await (typeof value === "boolean" ? control.setChecked(value) : control.selectOption(value));
    await this.button("Done").press("Enter");
    await this.page.locator("dialog").first().waitFor({ state: "detached" });
  }
}

/** Makes decks. Its time passes by itself. */
class Author extends Player {
  hearStart() {
    return this.page.locator(".game").waitFor();
  }

  /** Taps buttons of whatever lies on top, once they take taps. */
  async choose(...names) {
    for (const name of names) {
      await this.button(name).last().waitFor();
      await this.button(name).last().press("Enter");
    }
  }

  cell(pair, side) {
    return this.page.getByLabel(`Pair ${pair}, ${["first", "second"][side]} card`, { exact: true });
  }

  async cells() {
    await this.cell(1, 0).waitFor();
    return this.page.$$eval(".cell input", (all) => all.slice(0, -2).map(({ value }) => value));
  }

  async type(title, ...words) {
    await this.page.getByLabel("Title").fill(title);
    await this.page.getByLabel("Title").press("Enter");
    for (const word of words) {
      await this.page.keyboard.insertText(word);
      await this.press("Enter");
    }
  }

  paste(text, html = "") {
    return this.page.evaluate(
      (forms) => {
        const clipboardData = new DataTransfer();
        for (const [type, form] of forms) clipboardData.setData(type, form);
        const options = { clipboardData, bubbles: true, cancelable: true };
        document.activeElement.dispatchEvent(new ClipboardEvent("paste", options));
      },
      [
        ["text/plain", text],
        ["text/html", html],
      ],
    );
  }

  /** Paths, or contents by name. */
  openFiles(files) {
    const inline = ([name, content]) => ({ name, mimeType: "", buffer: Buffer.from(content) });
    const input = this.page.locator("dialog").last().locator("[type=file]").first();
    return input.setInputFiles(Array.isArray(files) ? files : Object.entries(files).map(inline));
  }

  /** The path of what the last of these buttons saves. */
  async download(...names) {
    const coming = this.page.waitForEvent("download");
    await this.choose(...names);
    const file = await coming;
    const path = join(scratchFile(""), file.suggestedFilename());
    await file.saveAs(path);
    return path;
  }

  sees(text) {
    return this.page.getByText(text).first().waitFor();
  }

  async playing(title) {
    await this.page.locator("dialog").first().waitFor({ state: "detached" });
    await this.page.getByRole("heading", { name: title, level: 1 }).waitFor();
  }

  async titles() {
    await this.button("New Deck").waitFor();
    await this.page.locator(".decks li").first().waitFor();
    return this.page.locator(".decks bdi").allTextContents();
  }
}
