// Shows the table and reports what the player picks. It holds no rules.

import type { Art } from "./art";
import { element, icon, reducesMotion, setAttribute } from "./dom";
import type { Engine, Extent, Face, Send, View } from "./engine";
import { EnlargedWords } from "./enlarged_words";
import { tr } from "./language";
import { Place } from "./place";
import { applyFit, type Fit, fitTexts } from "./text_fit";

/** Below this width the pips of a playing card are too small to tell apart. */
const smallCard = 64;

const moves: Record<string, string> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  Home: "row-start",
  End: "row-end",
  PageUp: "top",
  PageDown: "bottom",
};
const movesWithControl: Record<string, string> = { Home: "first", End: "last" };

export class Board {
  readonly area: HTMLElement;
  private readonly grid = element("div", {
    class: "grid",
    role: "grid",
    "aria-label": tr("Board"),
  });
  private readonly enlarged: EnlargedWords;
  private places: Place[] = [];
  private view: View | undefined;
  private texts: string[] = [];
  private fits: Map<string, Fit> | undefined;
  private measured: Extent = { width: 0, height: 0 };
  private pressed: number | undefined;

  constructor(
    private readonly art: Art,
    private readonly send: Send,
    placeCallouts: Engine["placeCallouts"],
  ) {
    this.enlarged = new EnlargedWords(placeCallouts, (text) => this.fits?.get(text)?.size);
    this.area = element("div", { class: "board" }, this.grid, this.enlarged.layer);
    this.listenToPicks();
    this.grid.addEventListener("keydown", (event) => this.pressKey(event));
    this.grid.addEventListener("pointerover", (event) => this.markPartner(event.target));
    this.grid.addEventListener("pointerleave", () => this.markPartner(null));
    this.grid.addEventListener("focusin", (event) => {
      const place = this.placeOf(event.target);
      if (document.body.hasAttribute("data-keys")) this.markPartner(event.target);
      if (place !== undefined && place !== this.view?.cursor) send({ do: "cursor", place });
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

  show(view: View): void {
    const before = this.view;
    const hadFocus = this.grid.contains(document.activeElement);
    this.view = view;
    if (view.dealt) {
      this.texts = view.dealt.flatMap(({ text, picture }) => (text && !picture ? [text] : []));
      this.places = view.cards.map(() => new Place((face) => this.paint(face)));
      setAttribute(this.grid, "data-backs", view.isDeck ? "deck" : "cards");
    }
    const isRearranged = view.dealt !== undefined || String(view.rows) !== String(before?.rows);
    if (isRearranged) this.arrange(view.rows);
    if (
      view.dealt ||
      JSON.stringify([view.card, view.slot]) !== JSON.stringify([before?.card, before?.slot])
    ) {
      this.resize(view, before);
    }
    for (const [index, card] of view.cards.entries()) this.places[index]?.show(card, index, view);
    this.enlarged.show(view, this.measured);
    setAttribute(this.grid, "data-round", view.isRound);
    setAttribute(this.grid, "data-waiting", view.ignoresPicks);
    setAttribute(this.grid, "data-won", view.outcome !== undefined);
    setAttribute(this.grid, "data-row-lit", view.lit.isRow);
    if (hadFocus && (isRearranged || view.cursor !== before?.cursor)) this.focus();
    if (view.outcome && !before?.outcome && !reducesMotion()) this.takeBow(view.rows);
  }

  focus(): void {
    this.places[this.view?.cursor ?? 0]?.button.focus({ preventScroll: true });
  }

  placeOf(target: EventTarget | null): number | undefined {
    const index = this.places.findIndex(
      ({ button }) => target instanceof Node && button.contains(target),
    );
    return index < 0 ? undefined : index;
  }

  // A pick is made on the press, so that it answers at once. A screen reader sends only a click.
  private listenToPicks(): void {
    this.grid.addEventListener("pointerdown", (event) => {
      this.pressed = event.button === 0 ? this.placeOf(event.target) : undefined;
      if (this.pressed !== undefined) this.send({ do: "pick", place: this.pressed });
    });
    this.grid.addEventListener("click", (event) => {
      const place = this.placeOf(event.target);
      const wasPressed = this.pressed !== undefined && event.detail > 0;
      this.pressed = undefined;
      if (place !== undefined && !wasPressed) this.send({ do: "pick", place });
    });
    // The press that wins the game must leave the focus to the winning message.
    for (const type of ["pointerdown", "mousedown"]) {
      this.grid.addEventListener(type, (event) => this.view?.outcome && event.preventDefault());
    }
    this.grid.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  private pressKey(event: KeyboardEvent): void {
    const move = (event.ctrlKey ? movesWithControl : moves)[event.key];
    if (move && !event.altKey && !event.metaKey) {
      event.preventDefault();
      this.send({ do: "cursor", move });
    } else if (event.key === "Enter" && event.repeat) {
      event.preventDefault();
    }
  }

  private markPartner(target: EventTarget | null): void {
    const place = this.placeOf(target);
    const partner = place === undefined ? undefined : this.view?.cards[place]?.partner;
    for (const [index, { button }] of this.places.entries()) {
      setAttribute(
        button,
        "data-paired",
        partner !== undefined && (index === partner || index === place),
      );
    }
  }

  private arrange(rows: number[]): void {
    const cells = this.places.map(({ button }) => element("div", { role: "gridcell" }, button));
    this.grid.replaceChildren(
      ...rows.map((count, row) =>
        element(
          "div",
          { role: "row", "data-lower": row === rows.length / 2 },
          ...cells.splice(0, count),
        ),
      ),
    );
  }

  private resize({ card, slot, gap, outcome }: View, before: View | undefined): void {
    const sizes = {
      w: card.width,
      h: card.height,
      "slot-w": slot.width,
      "slot-h": slot.height,
      gap,
    };
    for (const [name, size] of Object.entries(sizes))
      this.grid.style.setProperty(`--${name}`, `${size}px`);
    this.fits = undefined;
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

  private paint(face: Face): Node[] {
    const card = this.view?.card ?? { width: 0, height: 0 };
    const shown = this.art.face(face, this.isSmall());
    const parts: Node[] = [shown];
    if (face.picture) {
      const kind = face.showsText ? "caption shown" : "caption";
      parts.push(
        element("span", { class: kind, dir: "auto", lang: face.language }, face.text ?? ""),
      );
    } else if (face.text) {
      this.fits ??= fitTexts(this.texts, card);
      const fit = this.fits.get(face.text);
      if (fit) applyFit(shown, fit);
    }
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
