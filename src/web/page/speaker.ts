// Plays the sounds of cards and reads their words aloud. The game waits only for what has begun to
// sound: an iPhone drops speech outside a gesture, and says nothing of it.

import { file } from "./assets";
import { tr } from "./language";
import type { Tell } from "./notices";
import type { Send, Utterance } from "./types";

/** Only a voice on this device will do: the others send the words to a server. */
function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const wanted = (language || document.documentElement.lang).toLowerCase();
  const tagOf = (voice: SpeechSynthesisVoice): string => voice.lang.replace("_", "-").toLowerCase();
  const merit = (voice: SpeechSynthesisVoice): number =>
    (tagOf(voice) === wanted && wanted.includes("-") ? 2 : 0) + (voice.default ? 1 : 0);
  return window.speechSynthesis
    ?.getVoices()
    .filter((voice) => voice.localService && tagOf(voice).split("-")[0] === wanted.split("-")[0])
    .sort((one, other) => merit(other) - merit(one))[0];
}

export class Speaker {
  // One element for all, since a browser that has let it play once lets it play again.
  private audio: HTMLAudioElement | undefined;
  private current: Utterance | undefined;
  /** The sound or the language that the notice is about. */
  private failed: string | undefined;

  constructor(
    private readonly send: Send,
    private readonly tell: Tell,
  ) {}

  /** A browser lists its voices only some time after it is first asked. */
  prepareVoices(): void {
    window.speechSynthesis?.getVoices();
  }

  play(utterance: Utterance): void {
    this.stop();
    this.current = utterance;
    if (utterance.sound) void this.playSound(utterance);
    else this.readAloud(utterance);
  }

  stop(): void {
    if (!this.current) return;
    if (this.current.sound) this.audio?.pause();
    else window.speechSynthesis?.cancel();
    this.current = undefined;
    this.send({ do: "sounding", isOn: false });
  }

  private async playSound(utterance: Utterance): Promise<void> {
    this.audio ??= new Audio();
    let sound = file(utterance.sound);
    if (sound instanceof Promise) {
      this.audio.load(); // While the gesture lasts.
      sound = await sound;
      if (utterance !== this.current) return;
    }
    URL.revokeObjectURL(this.audio.src);
    this.audio.src = URL.createObjectURL(sound);
    this.audio.onplaying = (): void => this.begin(utterance);
    this.audio.onended = (): void => this.end(utterance);
    this.audio.onerror = (): void =>
      this.end(utterance, tr("This browser cannot play the sound of a card."));
    this.audio.play().catch(() => undefined); // Only a sound that failed to load is worth a word.
  }

  private readAloud(utterance: Utterance): void {
    const voice = voiceFor(utterance.language);
    const notice = tr("This device has no voice for some cards, so they are not read aloud.");
    if (!voice) {
      this.end(utterance, notice);
      return;
    }
    const words = new SpeechSynthesisUtterance(utterance.text);
    words.voice = voice;
    words.lang = voice.lang;
    words.onstart = (): void => this.begin(utterance);
    words.onend = (): void => this.end(utterance);
    words.onerror = ({ error }): void =>
      this.end(utterance, /not-allowed|interrupted|canceled/.test(error) ? undefined : notice);
    speechSynthesis.speak(words);
  }

  private begin(utterance: Utterance): void {
    if (utterance !== this.current) return;
    this.send({ do: "sounding", isOn: true });
    if (this.failed === (utterance.sound || utterance.language)) this.tell("sound");
  }

  /** What an earlier utterance has to say no longer matters. */
  private end(utterance: Utterance, notice?: string): void {
    if (utterance !== this.current) return;
    this.stop();
    if (!notice) return;
    this.failed = utterance.sound || utterance.language;
    this.tell("sound", notice);
  }
}
