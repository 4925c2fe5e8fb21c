// Sounds for cards. They are kept as their samples alone, which leaves every tag behind.

import { element } from "../page/dom";
import { tr } from "../page/language";
import { type Maker, Refusal } from "./maker";
import { closed, megabytes, openQuestion } from "./parts";
import type { Workshop } from "./workshop";

async function wavOf(maker: Maker, sound: AudioBuffer, isRecording: boolean): Promise<ArrayBuffer> {
  const rate = maker.limits.recordingRate;
  const mixer = new OfflineAudioContext(1, Math.round(sound.duration * rate) || 1, rate);
  const source = new AudioBufferSourceNode(mixer, { buffer: sound });
  source.connect(mixer.destination);
  source.start();
  return maker.wav((await mixer.startRendering()).getChannelData(0), isRecording);
}

/** A Refusal's message is to follow the file's name. */
export async function cleanedSound(maker: Maker, file: Blob): Promise<ArrayBuffer> {
  const { soundBytes, soundSeconds, recordingRate } = maker.limits;
  if (file.size > soundBytes)
    throw new Refusal(tr("larger than the limit of %1", megabytes(soundBytes)));
  const sound = await new OfflineAudioContext(1, 1, recordingRate)
    .decodeAudioData(await file.arrayBuffer())
    .catch(() => undefined);
  if (!sound) throw new Refusal(tr("not a sound that this browser can read"));
  if (sound.duration > soundSeconds)
    throw new Refusal(tr("longer than the limit of %1 seconds", String(soundSeconds)));
  return wavOf(maker, sound, false);
}

/** Listens until its dialog is closed. Nothing unless that is by Stop, or the time is up. */
async function listen(workshop: Workshop, stream: MediaStream): Promise<AudioBuffer | undefined> {
  const blockSize = 2048;
  const context = new AudioContext();
  const { sampleRate } = context;
  const level = element("meter", { "aria-label": tr("Loudness") });
  const advice = element("p", { role: "alert" }, tr("Speak now, and then press Stop."));
  const dialog = openQuestion(workshop, tr("Record"), [advice, level], tr("Stop"));
  dialog.addEventListener("submit", () => dialog.close("stop"));

  // MediaRecorder gives nothing in WebKit, and a worklet would need a script of its own.
  const blocks: Float32Array<ArrayBuffer>[] = [];
  const listener = context.createScriptProcessor(blockSize, 1, 1);
  listener.onaudioprocess = ({ inputBuffer }): void => {
    const block = inputBuffer.getChannelData(0).slice();
    level.value = Math.max(...block);
    if ((blocks.length + 1) * blockSize < workshop.maker.limits.soundSeconds * sampleRate)
      blocks.push(block);
    else dialog.close("stop");
  };
  const source = context.createMediaStreamSource(stream);
  source.connect(listener).connect(context.destination);
  const isStopped = (await closed(dialog)) === "stop";
  source.disconnect();
  listener.onaudioprocess = null;
  void context.close();
  const sound = new AudioBuffer({ length: blocks.length * blockSize + 1, sampleRate });
  for (const [index, block] of blocks.entries()) sound.copyToChannel(block, 0, index * blockSize);
  return isStopped ? sound : undefined;
}

/** Nothing if it was cancelled. Throws a Refusal. */
export async function record(workshop: Workshop): Promise<ArrayBuffer | undefined> {
  const stream = await navigator.mediaDevices?.getUserMedia({ audio: true }).catch(() => undefined);
  if (!stream) throw new Refusal(tr("There is no microphone, or this page may not use it."));
  const sound = await listen(workshop, stream);
  for (const track of stream.getTracks()) track.stop();
  const wav = sound && (await wavOf(workshop.maker, sound, true));
  if (wav?.byteLength === 0) throw new Refusal(tr("Nothing was heard. Check the microphone."));
  return wav;
}
