// What surrounds the board: the title, the players, the counters and the buttons.

import { phrased } from "./announcer";
import { button, element, type Icon, icon, seatIcon, setText } from "./dom";
import { asTarget } from "./input";
import { tr } from "./language";
import type { Send, View } from "./types";

export interface Openers {
  newGame(): void;
  settings(): void;
  myDecks?(): void;
}

export function opener(label: string, open: () => void, picture: Icon): HTMLButtonElement {
  const made = button(label, open, picture);
  made.setAttribute("aria-haspopup", "dialog");
  return made;
}

function tool(label: string, action: () => void, picture?: Icon): HTMLElement {
  return asTarget(button(label, action, picture), "tool");
}

export class Bars {
  readonly title = element("h1", { dir: "auto" });
  readonly seats = element("ul", { class: "seats", hidden: true, "aria-label": tr("Players") });
  readonly remark = element("p", { class: "remark", dir: "auto", "aria-hidden": "true" });
  readonly counters: HTMLElement;
  readonly advice: HTMLElement;
  readonly tools: HTMLElement;
  private readonly counts = [element("span"), element("span")] as const;
  private readonly reset: HTMLElement;
  private readonly learnOn: HTMLElement | undefined;
  private readonly adviceText = element("span");
  private readonly goBack: HTMLElement;
  private lastGame = "";
  private shownSeats = "";
  private shownRemark = "";

  /** A homework page has buttons of its `own`, in place of New Game and Hint. */
  constructor(send: Send, open: Openers, own?: HTMLElement[]) {
    this.goBack = tool(tr("Back to the last game"), () =>
      send({ do: "resume", id: this.lastGame }),
    );
    this.counters = element("p", { class: "counters" }, this.counts[0], " ", this.counts[1]);
    this.advice = element("p", { class: "advice" }, this.adviceText, this.goBack);
    const first = own ?? [
      opener(tr("New Game"), open.newGame, "games"),
      open.myDecks && opener(tr("My Decks"), open.myDecks, "decks"),
      tool(tr("Hint"), () => send({ do: "hint" }), "hint"),
    ];
    this.reset = tool(tr("Reset"), () => send({ do: "reset" }), "again");
    this.learnOn = own && tool(tr("Back to Learning"), () => send({ do: "rematch" }), "games");
    const settings = opener(tr("Settings"), open.settings, "settings");
    this.tools = element("div", { class: "tools" }, this.learnOn, ...first, this.reset, settings);
  }

  show(view: View): void {
    if (view.dealt) document.title = `${view.title} – Card Match`;
    setText(this.title, view.title);
    for (const [index, count] of this.counts.entries()) setText(count, view.counters[index] ?? "");
    this.reset.hidden = view.isRound;
    if (this.learnOn) this.learnOn.hidden = view.isRound;
    setText(this.adviceText, view.advice);
    this.lastGame = view.lastGame;
    this.goBack.hidden = !view.lastGame;
    this.adviceText.hidden = Boolean(view.lastGame);
    this.showSeats(view.seats);
    if (view.remark !== this.shownRemark) this.remark.replaceChildren(...phrased(view.remark));
    this.shownRemark = view.remark;
  }

  private showSeats(seats: View["seats"]): void {
    const shown = JSON.stringify(seats);
    if (shown === this.shownSeats) return;
    this.shownSeats = shown;
    this.seats.hidden = seats.length === 0;
    const plates = seats.map(({ name, pairs, label, isLit, shade, hasHelper }, seat) =>
      element(
        "li",
        { "data-lit": isLit },
        seatIcon(seat, shade),
        element("bdi", { "aria-hidden": "true" }, name, hasHelper && icon("hand")),
        element("b", { "aria-hidden": "true" }, String(pairs)),
        element("span", { class: "spoken" }, label),
      ),
    );
    this.seats.replaceChildren(...plates);
  }
}
