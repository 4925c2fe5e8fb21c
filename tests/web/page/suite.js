// One browser for a file's tests. Any error or request of a page fails the test that opened it.

import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import { launch, Player } from "./rig.js";

export const browser = await launch();
const players = [];

export async function open(url, options) {
  players.push(await Player.open(browser, url, options));
  return players.at(-1);
}

afterEach(async () => {
  const done = players.splice(0);
  await Promise.all(done.map((player) => player.context.close()));
  assert.deepEqual(
    done.flatMap((player) => player.problems),
    [],
  );
});
after(() => browser.close());
