// One place on the board: a button, and the card that lies or lay there.

import { element, icon, reducesMotion, seatIcon, setAttribute } from "./dom";
import { asTarget, isSame } from "./input";
import type { Card, Face, View } from "./types";

const flipTime = 220;
const edgeOn = { transform: "scale(0, 1.07)", offset: 0.42 };

export class Place {
  readonly button: HTMLButtonElement;
  private readonly body: HTMLElement;
  private readonly back = element("span", { class: "side back" });
  private readonly front = element("span", { class: "side front" });
  private face: Face | undefined;
  private card: Card | undefined;
  private badge: SVGElement | undefined;
  private hand: SVGElement | undefined;
  private timer: HTMLElement | undefined;
  private flips: Animation[] = [];

  constructor(
    private readonly place: number,
    private readonly paint: (face: Face) => Node[],
  ) {
    this.body = element("span", { class: "card", "aria-hidden": "true" }, this.back);
    this.button = element("button", { type: "button", class: "place" }, this.body);
    asTarget(this.button, "card", place);
  }

  show(card: Card, view: View): void {
    const { button, place } = this;
    setAttribute(button, "tabindex", place === view.cursor ? 0 : -1);
    setAttribute(button, "data-lit", view.lit.cards.includes(place));
    setAttribute(button, "data-pointed", place === view.pointedAt);
    setAttribute(button, "data-pressed", place === view.pressed);
    setAttribute(button, "data-resting", isSame(view.resting, { kind: "card", index: place }));
    if (card !== this.card) this.showCard(card);
    this.showMarks(card, view, place === view.pointedAt);
    this.showWait(card.status === "open" ? view.wait : undefined);
  }

  repaint(): void {
    if (this.face) this.front.replaceChildren(...this.paint(this.face));
  }

  hop(delay: number): void {
    const frames = { scale: [1, 1.14, 1], rotate: ["0deg", "-4deg", "0deg"] };
    this.body.animate(frames, { duration: 420, delay, easing: "ease-in-out" });
  }

  /** A card that is face down holds no face, from the moment that it has closed. */
  private turn({ face, status }: Card, animates: boolean): void {
    const opening =
      this.flips[0]?.playState === "running" ? Number(this.flips[0].currentTime) : flipTime;
    for (const flip of this.flips) flip.cancel();
    this.face = face;
    if (!this.front.parentNode) this.back.after(this.front); // The first frame is quicker without.
    this.repaint();
    const clear = (): void => this.front.replaceChildren();
    if (!animates) {
      if (!face) clear();
      return;
    }
    if (status === "empty") {
      this.flips = [
        this.front.animate({ opacity: [1, 0], transform: ["none", "scale(0.6)"] }, 260),
      ];
    } else {
      // However short the pause, a card that was turned is seen before it closes.
      const timing = {
        duration: flipTime,
        delay: face ? 0 : flipTime - opening,
        fill: "backwards",
      } as const;
      const [leaving, coming] = face ? [this.back, this.front] : [this.front, this.back];
      const gone = { transform: "scale(0, 1)" };
      this.flips = [
        leaving.animate([{ transform: face ? "scale(0.8, 1.03)" : "none" }, edgeOn, gone], timing),
        coming.animate([gone, edgeOn, { transform: "none" }], timing),
      ];
    }
    if (!face) this.flips[0]?.addEventListener("finish", clear);
  }

  private showCard(card: Card): void {
    setAttribute(this.button, "aria-label", card.name);
    setAttribute(this.button, "aria-description", card.description || undefined);
    setAttribute(this.button, "lang", card.face?.language);
    setAttribute(this.button, "data-status", card.status);
    setAttribute(this.back, "data-number", card.number || undefined);
    setAttribute(this.back, "data-second", card.hasSecondBack);
    if (Boolean(card.face) !== Boolean(this.face))
      this.turn(card, this.card !== undefined && !reducesMotion());
    this.card = card;
  }

  private showMarks({ owner, status }: Card, { seats }: View, isPointedAt: boolean): void {
    if (owner !== undefined && !this.badge && (owner !== null || status === "matched")) {
      this.badge = owner === null ? icon("tick") : seatIcon(owner, seats[owner]?.shade);
      this.badge.classList.add("badge");
      this.body.append(this.badge);
    }
    if (isPointedAt && !this.hand) {
      this.hand = this.body.appendChild(icon("hand"));
    } else if (!isPointedAt) {
      this.hand?.remove();
      this.hand = undefined;
    }
  }

  private showWait(wait: View["wait"]): void {
    if (wait && !this.timer) {
      this.timer = this.body.appendChild(element("span", { class: "timer" }));
      const easing = reducesMotion() ? "steps(6)" : "linear";
      const timing = { duration: wait.length, delay: wait.remaining - wait.length, easing };
      this.timer.animate({ transform: ["none", "scaleX(0)"] }, timing);
    } else if (!wait) {
      this.timer?.remove();
      this.timer = undefined;
    }
  }
}
