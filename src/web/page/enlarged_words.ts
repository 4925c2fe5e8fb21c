// Repeats in large type the words of a guess that are too small to read from afar.

import { element, setAttribute } from "./dom";
import type { Extent, Face, View } from "./engine";
import { applyFit, fitText } from "./text_fit";

interface Box extends Extent {
  x: number;
  y: number;
}

/** As in the style of a caption: its type, and where it begins, in shares of the card. */
const captionType = 0.135;
const captionTop = 0.7;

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

/** The nearest place in the room, of those that hide the least of what is taken. */
function clearOf(taken: Box[], home: Box, room: Box): Box {
  const beside = taken.flatMap(({ x, y, width, height }) => [
    { ...home, x: x - home.width },
    { ...home, x: x + width },
    { ...home, y: y - home.height },
    { ...home, y: y + height },
  ]);
  const hidden = (box: Box): number => taken.reduce((sum, other) => sum + overlap(box, other), 0);
  const distance = ({ x, y }: Box): number => Math.abs(x - home.x) + Math.abs(y - home.y);
  return [home, ...beside]
    .map((box) => movedInto(room, box))
    .reduce((best, box) =>
      (hidden(box) - hidden(best) || distance(box) - distance(best)) < 0 ? box : best,
    );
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
    // The words of a match fade by their style.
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
    const others = [...this.guess, view.pointedAt ?? []].flat();
    const taken = others.flatMap((place) => (small.includes(place) ? [] : this.boxOf(view, place)));
    for (const place of small) {
      const card = this.boxOf(view, place);
      const face = view.cards[place]?.face ?? {};
      const slip = this.layer.appendChild(this.slipFor(face, card, board));
      const [width, height] = [slip.offsetWidth, slip.offsetHeight];
      const x = card.x + (card.width - width) / 2;
      const y = card.y + (face.picture ? card.height * captionTop : (card.height - height) / 2);
      // In a round, the answers lie in the other half.
      const half = board.height / 2;
      const rows = view.isRound ? { y: card.y < half ? 0 : half, height: half } : {};
      const box = clearOf(taken, { x, y, width, height }, { x: 0, y: 0, ...board, ...rows });
      slip.style.translate = `${box.x}px ${box.y}px`;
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
  private slipFor({ text = "", language, picture }: Face, card: Box, board: Extent): HTMLElement {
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
    slip.style.minWidth = `${card.width}px`;
    slip.style.minHeight = `${picture ? 0 : card.height}px`;
    return slip;
  }
}
