import assert from "node:assert/strict";
import { test } from "node:test";
import { cardMatch, keepDeck, share } from "./rig.js";
import { open } from "./suite.js";

/** A fifth of a second of silence. */
function wav() {
  const header = "52494646 64060000 57415645 666d7420 10000000 01000100 401f0000 401f0000 01000800";
  const start = Buffer.from(`${header} 64617461 40060000`.replaceAll(" ", ""), "hex");
  return Buffer.concat([start, Buffer.alloc(1600, 128)]);
}

/** A whole WAV file, in an encoding that no browser plays. */
function unplayableWav() {
  const bytes = wav();
  bytes.writeUInt16LE(0x20, 20); // Yamaha ADPCM, of four bits a sample.
  bytes.writeUInt16LE(4, 34);
  return bytes;
}

const words = ["uno", "dos", "tres"];
keepDeck(
  {
    id: "listening",
    title: "Listening",
    voices: [{}, { language: "es", readAloud: true }],
    pairs: words.map((word) => [{ sound: `${word}.wav`, name: `${word} aloud` }, word]),
  },
  { "uno.wav": wav(), "dos.wav": wav(), "tres.wav": unplayableWav() },
);
const options = ["--deck", "listening", "--deal", "5"];
const url = share(...options);
const cards = JSON.parse(cardMatch("deal", ...options, "--json")).rows.flat();

function at(name) {
  assert.ok(cards.includes(name), `${name} is not among ${cards}`);
  return cards.indexOf(name);
}

/** A browser with voices, whose words end when the test says so. */
function withVoices() {
  const voices = [
    { name: "remote", lang: "es", localService: false },
    { name: "English", lang: "en-GB", localService: true },
    { name: "novelty", lang: "es-ES", localService: true },
    { name: "local", lang: "es-MX", localService: true, default: true },
  ];
  window.spoken = [];
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = (utterance) => window.spoken.push(utterance);
}

test("a sound alone plays, and gives nothing else away", async () => {
  const before = () => {
    const { play } = HTMLMediaElement.prototype;
    window.heard = new Promise((resolve) => {
      HTMLMediaElement.prototype.play = function () {
        this.addEventListener("ended", () => resolve(this.duration));
        return play.call(this);
      };
    });
  };
  const player = await open(url, { before });
  await player.tap(at("uno.wav"));
  assert.equal(await player.page.evaluate(() => window.heard), 0.2);
  assert.equal((await player.states())[at("uno.wav")], "sound");
  assert.doesNotMatch(await player.page.locator(".game").innerHTML(), /uno/);
});

test("a miss waits for a voice of this device", async () => {
  const player = await open(url, { before: withVoices });
  await player.tap(at("uno"), at("dos"));
  const spoken = () => window.spoken.map(({ text, voice }) => `${text} ${voice.name}`);
  assert.deepEqual(await player.page.evaluate(spoken), ["uno local", "dos local"]);
  await player.page.evaluate(() => window.spoken[1].onstart());
  await player.page.evaluate(() => window.spoken[0].onend());
  await player.pass(8000);
  assert.equal((await player.faceUp()).length, 2);
  await player.page.evaluate(() => window.spoken[1].onend());
  await player.pass(400);
  assert.deepEqual(await player.faceUp(), []);
});

test("speech starts within a gesture, and what never starts is not waited for", async () => {
  const player = await open(url, { before: withVoices });
  await player.page.evaluate(() => {
    speechSynthesis.speak = () => window.spoken.push(window.event.type);
  });
  await player.tap(at("uno"), at("dos"));
  assert.deepEqual(await player.page.evaluate(() => window.spoken), ["pointerup", "pointerup"]);
  await player.pass(3000);
  assert.deepEqual(await player.faceUp(), []);
});

test("the notice of muted sounds comes and goes with its cause", async () => {
  const player = await open(url, { before: withVoices });
  for (const word of ["uno", "dos"]) {
    await player.set("Sounds", false);
    await player.tap(at(word));
    assert.match(await player.text(".notices"), /Switch them on/);
    await player.set("Sounds", true);
    assert.equal(await player.text(".notices"), "");
  }
});

test("no voice and an unplayable sound are each told, and hold nothing up", async () => {
  const before = () => {
    speechSynthesis.getVoices = () => [];
  };
  const player = await open(url, { before });
  await player.tap(at("uno"));
  assert.match(await player.text(".notices"), /no voice/);
  await player.button("Dismiss").click();
  await player.tap(at("dos"));
  assert.equal(await player.text(".notices"), "");
  await player.pass(3000);
  assert.deepEqual(await player.faceUp(), []);
  await player.tap(at("tres.wav"));
  await player.page.getByText("cannot play the sound").waitFor();
});
