// Plays the sounds of cards and reads their words aloud, and has the game wait for that.

import { file } from "./assets";
import type { Send, Utterance } from "./engine";
import { tr } from "./language";

/** Only a voice on this device will do: the others send the words to a server. */
function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const voices = window.speechSynthesis?.getVoices().filter((voice) => voice.localService) ?? [];
  const wanted = (language || document.documentElement.lang).toLowerCase();
  const tagOf = (voice: SpeechSynthesisVoice): string => voice.lang.replace("_", "-").toLowerCase();
  return (
    voices.find((voice) => tagOf(voice) === wanted) ??
    voices.find((voice) => tagOf(voice).split("-")[0] === wanted.split("-")[0])
  );
}

export class Speaker {
  // One element for all, since a browser that has let it play once lets it play again.
  private audio: HTMLAudioElement | undefined;
  private current: Utterance | undefined;
  private refused: Utterance | undefined;

  constructor(
    private readonly send: Send,
    private readonly tell: (notice: string) => void,
  ) {
    // A touch counts as leave to play only when it ends, and the card was turned at its start.
    for (const type of ["pointerup", "keyup"])
      addEventListener(type, () => this.refused && this.play(this.refused));
  }

  /** A browser lists its voices only some time after it is first asked. */
  prepareVoices(): void {
    window.speechSynthesis?.getVoices();
  }

  play(utterance: Utterance): void {
    this.stop();
    this.current = utterance;
    this.send({ do: "sounding", sounding: true });
    if (utterance.sound) this.playSound(utterance);
    else this.readAloud(utterance);
  }

  stop(): void {
    this.refused = undefined;
    if (!this.current) return;
    if (this.current.sound) this.audio?.pause();
    else window.speechSynthesis?.cancel();
    this.current = undefined;
    this.send({ do: "sounding", sounding: false });
  }

  private playSound(utterance: Utterance): void {
    this.audio ??= new Audio();
    const fail = (isRefused: boolean): void =>
      isRefused
        ? this.retryLater(utterance)
        : this.end(utterance, tr("This browser cannot play the sound of a card."));
    URL.revokeObjectURL(this.audio.src);
    this.audio.src = URL.createObjectURL(file(utterance.sound));
    this.audio.onended = (): void => this.end(utterance);
    this.audio.onerror = (): void => fail(false);
    this.audio.play().catch((error: DOMException) => fail(error.name === "NotAllowedError"));
  }

  private readAloud(utterance: Utterance): void {
    const voice = voiceFor(utterance.language);
    const fail = (): void =>
      this.end(
        utterance,
        tr("This device has no voice for some cards, so they are not read aloud."),
      );
    if (!voice) {
      fail();
      return;
    }
    const words = new SpeechSynthesisUtterance(utterance.text);
    words.voice = voice;
    words.lang = voice.lang;
    words.onend = (): void => this.end(utterance);
    words.onerror = ({ error }): void => {
      if (error === "not-allowed") this.retryLater(utterance);
      else if (error === "interrupted" || error === "canceled") this.end(utterance);
      else fail();
    };
    speechSynthesis.speak(words);
  }

  private retryLater(utterance: Utterance): void {
    if (utterance !== this.current) return;
    this.stop();
    this.refused = { ...utterance };
  }

  /** What an earlier utterance has to say no longer matters. */
  private end(utterance: Utterance, notice?: string): void {
    if (utterance !== this.current) return;
    this.stop();
    if (notice) this.tell(notice);
  }
}
