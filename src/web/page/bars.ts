// What surrounds the board: the title, the players, the counters, the buttons and the notices.

import { button, closeButton, element, type Icon, seatIcon, setText } from "./dom";
import type { Send, View } from "./engine";
import { tr } from "./language";

export interface Openers {
  newGame(): void;
  settings(): void;
}

export function opener(label: string, open: () => void, picture: Icon): HTMLButtonElement {
  const made = button(label, open, picture);
  made.setAttribute("aria-haspopup", "dialog");
  return made;
}

export class Bars {
  readonly title = element("h1", { dir: "auto" });
  readonly seats = element("ul", { class: "seats", hidden: true, "aria-label": tr("Players") });
  readonly notice = element("div", { class: "notice", role: "alert" });
  readonly remark = element("p", { class: "remark", dir: "auto", "aria-hidden": "true" });
  readonly speech = element("div", { class: "spoken", role: "status", "aria-atomic": "false" });
  readonly counters: HTMLElement;
  readonly advice: HTMLElement;
  readonly tools: HTMLElement;
  private readonly guesses = element("span");
  private readonly matches = element("span");
  private readonly adviceText = element("span");
  private readonly goBack: HTMLElement;
  private readonly told = new Set<string>();
  private lastGame = "";
  private shownSeats = "";

  /** A homework page has buttons of its `own`, in place of New Game and Hint. */
  constructor(send: Send, open: Openers, own?: HTMLElement[]) {
    this.goBack = button(tr("Back to the last game"), () =>
      send({ do: "resume", id: this.lastGame }),
    );
    this.counters = element("p", { class: "counters" }, this.guesses, " ", this.matches);
    this.advice = element("p", { class: "advice" }, this.adviceText, this.goBack);
    this.tools = element(
      "div",
      { class: "tools" },
      ...(own ?? [
        opener(tr("New Game"), open.newGame, "games"),
        button(tr("Hint"), () => send({ do: "hint" }), "hint"),
      ]),
      button(tr("Reset"), () => send({ do: "reset" }), "again"),
      opener(tr("Settings"), open.settings, "settings"),
    );
  }

  show(view: View): void {
    if (view.dealt) document.title = `${view.title} – Card Match`;
    setText(this.title, view.title);
    setText(this.guesses, view.guesses);
    setText(this.matches, view.matches);
    setText(this.adviceText, view.advice);
    this.lastGame = view.lastGame;
    this.goBack.hidden = !view.lastGame;
    this.adviceText.hidden = !this.goBack.hidden;
    this.showSeats(view.seats);
    setText(this.remark, view.remark);
    if (view.say) this.say(view.say);
  }

  /** Each notice is shown once, until it is dismissed. */
  tell(text: string): void {
    if (this.told.has(text)) return;
    this.told.add(text);
    const dismiss = closeButton(tr("Dismiss"), () => this.notice.replaceChildren());
    this.notice.replaceChildren(element("p", {}, text), dismiss);
  }

  // A new element each time, so that the same words twice are spoken twice.
  private say(text: string): void {
    this.speech.append(element("p", {}, text));
    if (this.speech.childElementCount > 2) this.speech.firstElementChild?.remove();
  }

  private showSeats(seats: View["seats"]): void {
    const shown = JSON.stringify(seats);
    if (shown === this.shownSeats) return;
    this.shownSeats = shown;
    this.seats.hidden = seats.length === 0;
    const plates = seats.map(({ name, pairs, label, isLit }, seat) =>
      element(
        "li",
        { "data-lit": isLit },
        seatIcon(seat),
        element("bdi", { "aria-hidden": "true" }, name),
        element("b", { "aria-hidden": "true" }, String(pairs)),
        element("span", { class: "spoken" }, label),
      ),
    );
    this.seats.replaceChildren(...plates);
  }
}
