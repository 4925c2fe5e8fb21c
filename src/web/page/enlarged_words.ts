// Repeats in large type the words of a guess that are too small to read from afar. It measures the
// words, and the engine places them.

import { element, setAttribute } from "./dom";
import type { Engine } from "./engine";
import { fitTexts, lettered } from "./text_fit";
import type { Extent, Face, Guess, View } from "./types";

/** Nothing if the card's own type will do, or cannot be bettered. */
function calloutFor(
  engine: Engine,
  { text = "", language }: Face,
  ownType: number,
  guess: Guess,
): HTMLElement | undefined {
  // Lines that fill a box shrink to a block of its shape, which covers the fewest neighbours.
  const fit = ownType < guess.smallType && fitTexts(engine, [text], guess.words).get(text);
  const size = fit ? Math.min(fit.size, guess.largeType) : 0;
  if (!fit || size <= ownType) return undefined;
  const words = lettered({ ...fit, size }, language);
  words.style.maxWidth = `${Math.ceil((guess.words.width * size) / fit.size) + 1}px`;
  const callout = element("div", { class: "callout" }, words);
  callout.style.padding = `${guess.margin}px`;
  return callout;
}

export class EnlargedWords {
  readonly layer = element("div", { class: "enlarged", "aria-hidden": "true" });
  private shown = "";

  constructor(
    private readonly engine: Engine,
    private readonly typeSizeOf: (face: Face) => number,
  ) {
    // The words of a match leave by their style.
    this.layer.addEventListener("animationend", () => this.layer.replaceChildren());
  }

  show({ guess, cards, card, cursor, pointedAt, dealt }: View, board: Extent): void {
    const state = guess ? JSON.stringify([guess.places, cursor, pointedAt, card, board]) : "";
    if (state === this.shown && !dealt) return;
    this.shown = state;
    this.layer.replaceChildren();
    if (!guess) return;
    const callouts = guess.places.flatMap((place) => {
      const face = cards[place]?.face;
      const callout =
        face?.showsText && calloutFor(this.engine, face, this.typeSizeOf(face), guess);
      return callout ? { place, callout: this.layer.appendChild(callout) } : [];
    });
    if (callouts.length === 0) return;
    setAttribute(this.layer, "data-match", guess.endsIn !== undefined);
    this.layer.style.setProperty("--stay", `${guess.endsIn ?? 0}ms`);
    const places = this.engine.ask("callouts", {
      callouts: callouts.map(({ place, callout }) => ({
        place,
        width: callout.offsetWidth,
        height: callout.offsetHeight,
      })),
    });
    for (const [index, { callout }] of callouts.entries()) {
      for (const [name, pixels] of Object.entries(places[index] ?? {}))
        callout.style.setProperty(`--${name}`, `${pixels}px`);
    }
  }
}
