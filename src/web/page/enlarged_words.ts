// Repeats in large type the words of a guess that are too small to read from afar. It measures the
// words, and the engine places them.

import { element, setAttribute } from "./dom";
import type { Engine, Extent, Face, Guess, View } from "./engine";
import { applyFit, fitText } from "./text_fit";

/** As in the style of a caption, in shares of the card. */
const captionType = 0.135;

/** Nothing if the card's own type will do, or cannot be bettered. */
function calloutFor(
  { text = "", language }: Face,
  ownType: number,
  guess: Guess,
): HTMLElement | undefined {
  if (ownType >= guess.smallType) return undefined;
  // Lines that fill a box shrink to a block of its shape, which covers the fewest neighbours.
  const fit = fitText(text, guess.words.width / 4, guess.words);
  const size = Math.min(fit.size, guess.largeType);
  if (size <= ownType) return undefined;
  const words = element("span", { class: "words", dir: "auto", lang: language });
  applyFit(words, { ...fit, size });
  words.style.maxWidth = `${Math.ceil((guess.words.width * size) / fit.size) + 1}px`;
  const callout = element("div", { class: "callout" }, words);
  callout.style.padding = `${guess.margin}px`;
  return callout;
}

export class EnlargedWords {
  readonly layer = element("div", { class: "enlarged", "aria-hidden": "true" });
  private shown = "";

  constructor(
    private readonly placeCallouts: Engine["placeCallouts"],
    private readonly typeSizeOf: (text: string) => number | undefined,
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
      const callout = face && calloutFor(face, this.sizeOfWords(face, card), guess);
      return callout ? { place, callout: this.layer.appendChild(callout) } : [];
    });
    if (callouts.length === 0) return;
    setAttribute(this.layer, "data-match", guess.endsIn !== undefined);
    this.layer.style.setProperty("--stay", `${guess.endsIn ?? 0}ms`);
    const places = this.placeCallouts(
      callouts.map(({ place, callout }) => ({
        place,
        width: callout.offsetWidth,
        height: callout.offsetHeight,
      })),
    );
    for (const [index, { callout }] of callouts.entries()) {
      for (const [name, pixels] of Object.entries(places[index] ?? {}))
        callout.style.setProperty(`--${name}`, `${pixels}px`);
    }
  }

  /** Infinite for a card that shows none. */
  private sizeOfWords({ showsText, text, picture }: Face, card: Extent): number {
    if (!showsText || !text) return Infinity;
    return picture
      ? Math.min(card.width, card.height) * captionType
      : (this.typeSizeOf(text) ?? Infinity);
  }
}
