// Shows the table. It holds no rules.

import type { Art } from "./art";
import { element, icon, reducesMotion, setAttribute } from "./dom";
import type { Engine } from "./engine";
import { EnlargedWords } from "./enlarged_words";
import { targetOf } from "./input";
import { tr } from "./language";
import { Place } from "./place";
import { type Fit, fitTexts, lettered } from "./text_fit";
import type { Extent, Face, Send, View } from "./types";

/** Below this width the pips of a playing card are too small to tell apart. */
const smallCard = 64;

/** Of the mark on a found card. Two thirds of it lie on the card, and no letter lies there. */
function badgeSize({ width, height }: Extent): number {
  return Math.min(Math.max(Math.min(width * 0.27, height * 0.2), 15), 64);
}

export class Board {
  readonly area: HTMLElement;
  private readonly showpiece = element("div", { class: "showpiece", "aria-hidden": "true" });
  private readonly grid = element("div", {
    class: "grid",
    role: "grid",
    "aria-label": tr("Board"),
  });
  private readonly enlarged: EnlargedWords;
  private places: Place[] = [];
  private view: View | undefined;
  private faces: Face[] = [];
  /** For cards of words, and for the words under pictures. */
  private fits: Map<string, Fit>[] = [];
  private measured: Extent = { width: 0, height: 0 };
  private showsNames = false;

  constructor(
    private readonly art: Art,
    private readonly engine: Engine,
    send: Send,
  ) {
    this.enlarged = new EnlargedWords(engine, (face) => this.fitOf(face).size);
    this.area = element("div", { class: "board" }, this.grid, this.enlarged.layer, this.showpiece);
    this.grid.addEventListener("pointerover", (event) => this.markPartner(event.target));
    this.grid.addEventListener("pointerleave", () => this.markPartner(null));
    this.grid.addEventListener("focusin", (event) => {
      if (this.view?.marksFocus) this.markPartner(event.target);
    });
    new ResizeObserver(() => {
      const known = JSON.stringify(this.measured);
      if (JSON.stringify(this.measure()) !== known) send({ do: "fit", ...this.measured });
    }).observe(this.area);
  }

  /** The room for the cards, which the caller passes on to the engine. */
  measure(): Extent {
    this.measured = { width: this.area.clientWidth, height: this.area.clientHeight };
    return this.measured;
  }

  show(view: View, showsNames: boolean): void {
    const before = this.view;
    this.view = view;
    if (view.dealt) {
      this.faces = view.dealt;
      this.places = view.cards.map((_, place) => new Place(place, (face) => this.paint(face)));
      setAttribute(this.grid, "data-backs", view.isDeck ? "deck" : "cards");
    }
    if (view.dealt || String(view.rows) !== String(before?.rows)) this.arrange(view.rows);
    const isResized =
      JSON.stringify([view.card, view.slot]) !== JSON.stringify([before?.card, before?.slot]);
    if (view.dealt || isResized || showsNames !== this.showsNames) {
      this.showsNames = showsNames;
      this.resize(view, before);
    }
    for (const [index, card] of view.cards.entries()) this.places[index]?.show(card, view);
    this.enlarged.show(view, this.measured);
    const { picture, name = "" } = view.showpiece ?? {};
    if (picture !== before?.showpiece?.picture)
      this.showpiece.replaceChildren(
        ...(picture ? [this.art.picture(picture), element("bdi", {}, name)] : []),
      );
    setAttribute(this.grid, "data-round", view.isRound);
    setAttribute(this.grid, "data-waiting", view.ignoresPicks);
    setAttribute(this.grid, "data-won", view.outcome !== undefined);
    setAttribute(this.grid, "data-row-lit", view.lit.isRow);
    if (view.isWon && !reducesMotion()) this.takeBow(view.rows);
  }

  card(place: number): HTMLElement | undefined {
    return this.places[place]?.button;
  }

  private markPartner(node: EventTarget | null): void {
    const { kind, index } = targetOf(node);
    const partner = kind === "card" ? this.view?.cards[index]?.partner : undefined;
    const pair = partner === undefined ? [] : [partner, index];
    for (const [place, { button }] of this.places.entries())
      setAttribute(button, "data-paired", pair.includes(place));
  }

  private arrange(rows: number[]): void {
    const cells = this.places.map(({ button }) => element("div", { role: "gridcell" }, button));
    const rowOf = (count: number, row: number): Node => {
      const attributes = { role: "row", "data-lower": row === rows.length / 2 };
      return element("div", attributes, ...cells.splice(0, count));
    };
    this.grid.replaceChildren(...rows.map(rowOf));
  }

  private resize({ card, slot, gap, outcome }: View, before: View | undefined): void {
    const sizes = {
      w: card.width,
      h: card.height,
      "slot-w": slot.width,
      "slot-h": slot.height,
      gap,
      badge: badgeSize(card),
    };
    for (const [name, size] of Object.entries(sizes))
      this.grid.style.setProperty(`--${name}`, `${size}px`);
    this.fits = [];
    for (const place of this.places) place.repaint();
    if (outcome && before && !reducesMotion()) {
      // The board makes room for the winning message.
      this.grid.animate(
        { scale: [before.slot.height / slot.height, 1] },
        { duration: 350, easing: "ease-out" },
      );
    }
  }

  // The large faces have four colors.
  private isSmall(): boolean {
    return (this.view?.card.width ?? 0) < smallCard && !this.view?.matchesByColor;
  }

  private fitOf({ text = "", picture }: Face): Fit {
    const card = this.view?.card ?? { width: 0, height: 0 };
    const height = picture ? card.height * 0.24 : card.height - 1.4 * badgeSize(card);
    const box = { width: Math.ceil(card.width * 0.86), height: Math.ceil(height) };
    const alike = this.faces
      .filter((face) => !face.picture === !picture)
      .flatMap((face) => face.text ?? []);
    const kind = picture ? 1 : 0;
    this.fits[kind] ??= fitTexts(this.engine, alike, box, true);
    return this.fits[kind].get(text) ?? { text, size: 1, wrap: 0 };
  }

  private paint(face: Face): Node[] {
    const hasWords = face.text && (face.showsText || !face.picture || this.showsNames);
    const parts = face.picture || !hasWords ? [this.art.face(face, this.isSmall())] : [];
    const [photo] = parts;
    if (photo instanceof HTMLImageElement && face.isPhoto)
      photo.addEventListener("load", () => {
        const picture = { width: photo.naturalWidth, height: photo.naturalHeight };
        const room = { width: photo.clientWidth, height: photo.clientHeight };
        setAttribute(photo, "data-fills", this.engine.ask("fills", { picture, room }));
      });
    if (hasWords) parts.push(lettered(this.fitOf(face), face.language));
    if (face.hasSound && face.text !== undefined)
      parts.push(element("span", { class: "loudspeaker beside" }, icon("sound")));
    return parts;
  }

  private takeBow(rows: number[]): void {
    const waiting = [...this.places];
    for (const [row, count] of rows.entries()) {
      for (const [column, place] of waiting.splice(0, count).entries())
        place.hop(300 + (row + column) * 45);
    }
  }
}
