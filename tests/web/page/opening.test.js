// What is seen before the board is, and where there can be none.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { scratchFile, share } from "./rig.js";
import { browser, open } from "./suite.js";

const app = share();
const html = readFileSync(new URL(app), "utf8");
const half = html.length / 2;

test("with scripts off it says how to open it", async () => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(app);
  assert.match(await page.innerText("body"), /^[^/+]{20,200}browser[^/+]{0,200}$/);
  await page.close();
});

test("a file that is cut off shows words, and none of its packed parts", async () => {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(scratchFile(".html", html.slice(0, half))).href);
  assert.match(await page.innerText("body"), /^[^/+]{20,200}browser[^/+]{0,200}$/);
  await page.close();
});

test("while it loads, it does not say that it cannot be played here", async (t) => {
  let finish;
  const server = createServer((_, response) => {
    response.writeHead(200, { "content-type": "text/html" }).write(html.slice(0, half));
    finish = () => response.end(html.slice(half));
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  t.after(() => server.close().closeAllConnections());
  const page = await browser.newPage();
  await page.addInitScript(function watch() {
    requestAnimationFrame(() => {
      window.showedNotice ||= document.getElementById("unopened") !== null;
      watch();
    });
  });
  await page.goto(`http://127.0.0.1:${server.address().port}/`, { waitUntil: "commit" });
  for (const id of ["unopened", "engine", "faces"])
    await page.waitForFunction((id) => document.getElementById(id), id, { polling: 20 });
  finish();
  await page.locator(".place").first().waitFor();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  assert.equal(await page.evaluate(() => window.showedNotice), false);
  await page.close();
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
