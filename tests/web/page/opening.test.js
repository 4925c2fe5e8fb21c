// What is seen before the board is, and where there can be none.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { cardMatch, scratchFile, share } from "./rig.js";
import { browser, open } from "./suite.js";

const app = share();
const html = readFileSync(new URL(app), "utf8");
const half = html.length / 2;

test("with scripts off it says how to open it", async () => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(app);
  assert.match(await page.innerText("body"), /^[^/+]*web browser[^/+]*$/);
  await page.close();
});

test("a file that is cut off says so, and shows none of its packed parts", async () => {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(scratchFile(".html", html.slice(0, half))).href);
  assert.match(await page.innerText("body"), /^[^/+]*save the whole file[^/+]*$/);
  await page.close();
});

/** The rest comes with finish(). The page notes whether a frame has shown its notice. */
async function halfLoaded(t, text) {
  let finish;
  const server = createServer(({ url }, response) => {
    if (url !== "/") return response.writeHead(404).end();
    response.writeHead(200, { "content-type": "text/html" }).write(text.slice(0, half));
    finish = () => response.end(text.slice(half));
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  const page = await browser.newPage();
  t.after(() => server.close().closeAllConnections());
  t.after(() => page.close());
  await page.addInitScript(function watch() {
    requestAnimationFrame(() => {
      window.showedNotice ||= document.getElementById("unopened") !== null;
      watch();
    });
  });
  await page.goto(`http://127.0.0.1:${server.address().port}/`, { waitUntil: "commit" });
  for (const id of ["unopened", "engine", "faces"])
    await page.waitForFunction((id) => document.getElementById(id), id, { polling: 20 });
  return { page, finish };
}

test("a file's notice does not flash while it loads", async (t) => {
  const { page, finish } = await halfLoaded(t, html);
  finish();
  await page.locator(".place").first().waitFor();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  assert.equal(await page.evaluate(() => window.showedNotice), false);
});

test("the backs of playing cards and of a deck get their patterns", async () => {
  for (const url of [app, share("--deck", "animals")]) {
    const { page } = await open(url, { isLive: true });
    const pattern = await page.waitForFunction(
      () => /^url.*/.exec(getComputedStyle(document.querySelector(".back")).backgroundImage)?.[0],
    );
    assert.match(await pattern.jsonValue(), /image\/svg.*path/);
  }
});

test("a site that loads slowly says so meanwhile", async (t) => {
  const folder = `${scratchFile("")}/`;
  cardMatch("share", "--output", folder);
  const { page } = await halfLoaded(t, readFileSync(`${folder}index.html`, "utf8"));
  await page.waitForFunction(() => window.showedNotice);
  assert.match(await page.innerText("body"), /starts once it has loaded/);
});
