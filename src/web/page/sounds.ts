// Plays the engine's effects. A browser with no sound is no error.

import type { Engine } from "./engine";

/** The device is let go this long after the last effect, so that nothing runs in between. */
const restAfter = 5000;

export class Sounds {
  private context: AudioContext | undefined;
  private readonly buffers = new Map<number, AudioBuffer>();
  private rest = 0;

  constructor(private readonly engine: Engine) {
    // An iPhone lets sound start only within a gesture, and an effect starts just after one.
    addEventListener("pointerup", () => this.rest && this.context?.resume());
  }

  /** After the frame that shows the cause, since opening the device is slow. */
  play(effect: number): void {
    if ("AudioContext" in window) requestAnimationFrame(() => setTimeout(() => this.start(effect)));
  }

  private start(effect: number): void {
    this.context ??= new AudioContext();
    const { context } = this;
    const buffer = this.buffers.get(effect) ?? this.synthesize(effect);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
    context.resume().catch(() => undefined);
    clearTimeout(this.rest);
    this.rest = setTimeout(() => {
      this.rest = 0;
      context.suspend().catch(() => undefined);
    }, restAfter);
  }

  private synthesize(effect: number): AudioBuffer {
    const samples = this.engine.sound(effect);
    const { sampleRate } = this.engine.constants;
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(samples, 0);
    this.buffers.set(effect, buffer);
    return buffer;
  }
}
