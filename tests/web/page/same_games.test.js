import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { build, exposeEngine, share } from "./rig.js";
import { open } from "./suite.js";

/** Runs in the browser: the page's own engine plays each game as fast as it can. */
async function playAll(games) {
  const { Engine, unpacked } = window.parts;
  const module = await WebAssembly.compile(await unpacked("engine").arrayBuffer());
  const engine = new Engine(await unpacked("content").json());
  await engine.open(module);
  let now = 0;
  performance.now = () => now;
  engine.send({ do: "begin", stored: "", settings: {}, width: 390, height: 600 });
  return games.map(({ choice }) => {
    const flips = [];
    let view = engine.send({ do: "start", choice });
    while (!view.outcome) {
      const { pointedAt } = view;
      now += view.wakeIn ?? 0;
      view = view.wantsSolve ? (engine.solve() ?? view) : engine.send({ do: "advance" });
      if (pointedAt !== undefined && view.pointedAt === undefined) flips.push(pointedAt);
    }
    return flips;
  });
}

test("computers turn the same cards as in the native engine", async () => {
  const games = JSON.parse(execFileSync(join(build, "tests/web/page/native_games")));
  const { page } = await open(share());
  await exposeEngine(page);
  assert.ok(games.length >= 100);
  assert.deepEqual(
    await page.evaluate(playAll, games),
    games.map((game) => game.flips),
  );
});

test("every character has the same likeness as in the window", async () => {
  const program = join(build, "tests/web/page/native_likeness");
  const listed = execFileSync(program, { encoding: "utf8", maxBuffer: 1e8 });
  const { page } = await open(share());
  await exposeEngine(page);
  const [count, different] = await page.evaluate(async (json) => {
    const { Engine, unpacked } = window.parts;
    const engine = new Engine(await unpacked("content").json());
    await engine.open(await WebAssembly.compile(await unpacked("engine").arrayBuffer()));
    const texts = JSON.parse(json);
    return [texts.length, texts.filter(([text, plain]) => engine.plain(text) !== plain)];
  }, listed);
  assert.ok(count > 280000);
  assert.deepEqual(different, []);
});
