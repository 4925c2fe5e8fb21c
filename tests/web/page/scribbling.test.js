import assert from "node:assert/strict";
import { test } from "node:test";
import { share } from "./rig.js";
import { open } from "./suite.js";

const simple = share("--pairs", "3", "--deal", "7", "--simple");
const screens = [
  [360, 640],
  [1024, 768],
].map(([width, height]) => ({ viewport: { width, height }, isMobile: true }));

for (const [seed, screen] of screens.entries()) {
  test(`a thousand random gestures neither leave simple mode nor lose its game, from seed ${seed}`, async () => {
    const player = await open(simple, { ...screen, reducedMotion: "reduce" });
    let state = seed + 1;
    const below = (count) => {
      state = (state * 48271) % 2147483647;
      return state % count;
    };
    const { width, height } = screen.viewport;
    const anywhere = () => (below(6) ? { x: below(width), y: below(height) } : { x: 9, y: 9 });
    const table = () =>
      player.page.evaluate(() => ({
        matched: document.querySelectorAll("[data-status=matched]").length,
        isWon: document.querySelector(".result:not([hidden])") !== null,
        isWhole: !document.querySelector(".tools").checkVisibility() && visualViewport.scale === 1,
      }));
    let before = await table();
    let hasWon = false;
    for (let gesture = 0; gesture < 1000; gesture++) {
      const start = Array.from({ length: below(5) ? 1 : 2 + below(2) }, anywhere);
      const wanders = below(4) === 0;
      await player.touch(
        start,
        ...(wanders ? [start.map(() => ({ x: 99 + below(200), y: below(height) }))] : []),
      );
      if (below(4) === 0) await player.page.clock.fastForward(below(wanders ? 6000 : 2900));
      await player.touch([]);
      if (below(2)) await player.page.clock.fastForward(below(4000));
      const after = await table();
      assert.ok(
        after.isWhole && (after.matched >= before.matched || before.isWon),
        JSON.stringify({ gesture, start, wanders, before, after }),
      );
      before = after;
      hasWon ||= after.isWon;
    }
    assert.ok(hasWon);
  });
}
