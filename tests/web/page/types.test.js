// Holds src/web/page/types.ts against what the engine really answers.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { exposeEngine, keepDeck, scratchFile, share } from "./rig.js";
import { open } from "./suite.js";

const types = resolve("src/web/page/types.ts");

/** Runs in the browser: plays with the page's own engine, and returns each reply with its type. */
async function collect(isHomework) {
  const { Engine, unpacked } = window.parts;
  const content = await unpacked("content").json();
  const engine = new Engine(content);
  await engine.open(await WebAssembly.compile(await unpacked("engine").arrayBuffer()), true);
  let now = 0;
  performance.now = () => now;
  const replies = [["Constants", engine.constants]];
  const send = (request) => replies[replies.push(["View", engine.send(request)]) - 1][1];
  const pointer = (index) => ({ target: { kind: "card", index }, time: now });
  const playOut = (view) => {
    // A short cycle of picks would never win some deals.
    for (let seed = 1; !view.outcome; seed = (seed * 48271) % 2147483647) {
      now += 4000;
      while (view.wantsSolve) view = engine.solve() ?? view;
      view = send({ do: "advance" });
      const index = seed % view.cards.length;
      view = send({ do: "activate", ...pointer(index) });
      if (view.guess)
        replies.push([
          "CalloutPlace[]",
          engine.ask("callouts", { callouts: [{ place: index, width: 9, height: 9 }] }),
        ]);
    }
  };
  send({ do: "begin", stored: "", settings: { dwell: 9000 }, width: 390, height: 600 });
  send({ do: "move", kind: "mouse", ...pointer(1) });
  send({ do: "press", kind: "finger", ...pointer(1) });
  if (isHomework) {
    playOut(send({ do: "learn", digest: "" }));
    replies.push(["Report", engine.ask("report", { copy: "" })]);
    playOut(send({ do: "learn", rounds: [] }));
    const result = engine.ask("result", { name: "Ann", rounds: [] });
    replies.push(
      ["Progress", engine.ask("progress")],
      ["Result", result],
      ["Owner", engine.ask("owner", result)],
    );
  } else {
    const players = ["human", "hard"].map((kind) => ({ kind, name: "" }));
    Object.assign(players[0], { helper: true, color: "red" });
    for (const index of [0, 1]) send({ do: "activate", ...pointer(index) });
    playOut(send({ do: "start", choice: { source: "animals", pairs: 3, players } }));
    playOut(send({ do: "start", choice: { source: "classic", pairs: 2 } }));
    send({ do: "settings", settings: { simple: true } });
    const { cards } = send({ do: "start", choice: { source: "animals", players, faceUp: true } });
    now += 4000;
    for (const [index, { face }] of cards.entries())
      if (face.picture === cards[0].face.picture) send({ do: "activate", ...pointer(index) });
  }
  replies.push([
    "Lettering[]",
    engine.ask("letter", { texts: [{ text: "a", sizes: [1, 1, 1], isEvened: true }], width: 50 }),
  ]);
  return [...replies, ["Menu", engine.ask("menu")]];
}

test("every reply has its declared type, and every declared member is in some reply", async () => {
  const voices = [{}, { language: "es", readAloud: true }];
  keepDeck({
    id: "typed",
    title: "Typed",
    voices,
    pairs: ["a", "b", "c"].map((word) => [word, word + word]),
  });
  const replies = [];
  for (const options of [[], ["--deck", "typed", "--learn"]]) {
    const { page } = await open(share(...options));
    await exposeEngine(page);
    replies.push(...(await page.evaluate(collect, options.length > 0)));
  }
  const lines = [
    ...new Set(
      replies.map(([type, reply]) => `(${JSON.stringify(reply)}) satisfies page.${type};`),
    ),
  ];
  const source = scratchFile(
    ".ts",
    `import type * as page from "${types.slice(0, -3)}";\n${lines.join("\n")}`,
  );
  const tsc = spawnSync("npx", ["--no", "tsc", "--", "--strict", "--noEmit", source], {
    encoding: "utf8",
  });
  assert.equal(tsc.status, 0, tsc.stdout.slice(0, 2000));

  const [declared] = readFileSync(types, "utf8").split("// What the page asks");
  const members = [...declared.matchAll(/^ {2}(\w+)\??:/gm)].map(([, name]) => name);
  assert.ok(members.length > 100);
  assert.deepEqual(
    members.filter((name) => !lines.some((line) => line.includes(`"${name}":`))),
    [],
  );
});
