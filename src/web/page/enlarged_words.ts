// Repeats in large type the words of a guess that are too small to read from afar.

import { element, setAttribute } from "./dom";
import type { Extent, Face, View } from "./engine";
import { applyFit, fitText } from "./text_fit";

interface Box extends Extent {
  x: number;
  y: number;
}

/** As in the style of a caption, in shares of the card. */
const captionType = 0.135;

/** A larger board is read from further away, so all sizes follow its shorter side. */
function smallTypeOn({ width, height }: Extent): number {
  return Math.max(Math.min(width, height) / 36, 11);
}

function movedInto(room: Box, box: Box): Box {
  return {
    ...box,
    x: Math.max(Math.min(box.x, room.x + room.width - box.width), room.x),
    y: Math.max(Math.min(box.y, room.y + room.height - box.height), room.y),
  };
}

function overlap(a: Box, b: Box): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.round(Math.max(width, 0) * Math.max(height, 0));
}

/** Touching the card, which stays in sight so that its place can be remembered. */
function placesBeside(card: Box, size: Extent): Box[] {
  return [0.5, 0, 1].flatMap((share) => {
    const x = card.x + (card.width - size.width) * share;
    const y = card.y + (card.height - size.height) * share;
    return [
      { ...size, x, y: card.y - size.height },
      { ...size, x, y: card.y + card.height },
      { ...size, x: card.x - size.width, y },
      { ...size, x: card.x + card.width, y },
    ];
  });
}

/** The place that hides the least of what is taken, and then of the cards that are in play. */
function leastHarmful(places: Box[], taken: Box[], inPlay: Box[]): Box {
  const hidden = (others: Box[], box: Box): number =>
    others.reduce((sum, other) => sum + overlap(box, other), 0);
  return places.reduce((best, box) => {
    const more = (others: Box[]): number => hidden(others, box) - hidden(others, best);
    return (more(taken) || more(inPlay)) < 0 ? box : best;
  });
}

export class EnlargedWords {
  readonly layer = element("div", { class: "enlarged", "aria-hidden": "true" });
  /** The cards that were turned last, in that order. */
  private guess: number[] = [];
  private found = new Set<number>();
  private shown = "";

  constructor(
    private readonly buttonAt: (place: number) => HTMLElement | undefined,
    private readonly typeSizeOf: (text: string) => number | undefined,
  ) {
    // The words of a match leave by their style.
    this.layer.addEventListener("animationend", () => {
      this.guess = [];
      this.layer.replaceChildren();
    });
  }

  show(view: View, board: Extent): void {
    this.followGuess(view);
    const small = this.guess.filter((place) => this.isSmall(view, place, board));
    const state = small.length
      ? JSON.stringify([this.guess, view.pointedAt, view.slot, board])
      : "";
    if (state === this.shown) return;
    this.shown = state;
    this.layer.replaceChildren();
    if (small.length === 0) return;
    setAttribute(this.layer, "data-match", this.found.has(small[0] ?? -1));
    const taken = [...this.guess, view.pointedAt ?? []]
      .flat()
      .map((place) => this.boxOf(view, place));
    const inPlay = view.cards.flatMap(({ status }, place) =>
      status === "down" || status === "waiting" ? this.boxOf(view, place) : [],
    );
    for (const place of small) {
      const card = this.boxOf(view, place);
      const slip = this.layer.appendChild(this.slipFor(view.cards[place]?.face ?? {}, board));
      // In a round, the answers lie in the other half.
      const half = board.height / 2;
      const rows = view.isRound ? { y: card.y < half ? 0 : half, height: half } : {};
      const places = placesBeside(card, { width: slip.offsetWidth, height: slip.offsetHeight }).map(
        (box) => movedInto({ x: 0, y: 0, ...board, ...rows }, box),
      );
      const box = leastHarmful(places, taken, inPlay);
      slip.style.left = `${box.x}px`;
      slip.style.top = `${box.y}px`;
      slip.style.setProperty("--card-x", `${card.x + card.width / 2 - box.x}px`);
      slip.style.setProperty("--card-y", `${card.y + card.height / 2 - box.y}px`);
      taken.push(box);
    }
  }

  private followGuess({ cards, dealt, outcome }: View): void {
    const found = cards.flatMap(({ partner }, place) => (partner === undefined ? [] : place));
    const open = cards.flatMap(({ status }, place) => (status === "open" ? place : []));
    const turned = open.length ? open : found.filter((place) => !dealt && !this.found.has(place));
    const kept = this.guess.filter((place) => (turned.length ? turned : found).includes(place));
    const guess = [...new Set([...(dealt ? [] : kept), ...turned])];
    this.guess = outcome || guess.length > 2 ? [] : guess; // A first look is no guess.
    this.found = new Set(found);
  }

  private isSmall({ cards, card }: View, place: number, board: Extent): boolean {
    const face = cards[place]?.face;
    if (!face?.showsText || !face.text) return false;
    const size = face.picture
      ? Math.min(card.width, card.height) * captionType
      : this.typeSizeOf(face.text);
    return size !== undefined && size < smallTypeOn(board);
  }

  private boxOf({ card, slot }: View, place: number): Box {
    const button = this.buttonAt(place);
    return {
      ...card,
      x: (button?.offsetLeft ?? 0) + (slot.width - card.width) / 2,
      y: (button?.offsetTop ?? 0) + (slot.height - card.height) / 2,
    };
  }

  /** Lines that fill a box shrink to a block of its shape, which covers the fewest neighbours. */
  private slipFor({ text = "", language }: Face, board: Extent): HTMLElement {
    const largeType = smallTypeOn(board) * 1.7;
    const margin = largeType * 0.4;
    const widest = Math.min(board.width * 0.9, Math.max(board.width, board.height) * 0.42);
    const box = {
      width: Math.floor(widest - 2 * margin),
      height: Math.floor(board.height * 0.42 - 2 * margin),
    };
    const fit = fitText(text, box.width / 4, box);
    const size = Math.min(fit.size, largeType);
    const words = element("span", { class: "words", dir: "auto", lang: language });
    applyFit(words, { ...fit, size });
    words.style.maxWidth = `${Math.ceil((box.width * size) / fit.size) + 1}px`;
    const slip = element("div", { class: "slip" }, words);
    slip.style.padding = `${margin}px`;
    return slip;
  }
}
