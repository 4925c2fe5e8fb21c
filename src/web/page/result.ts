// The winning message. It takes the place of the buttons and covers no card.

import { hasDialog } from "./dialog";
import { button, closeButton, element, reducesMotion, setAttribute, setText } from "./dom";
import type { Outcome, Send, View } from "./engine";
import { tr } from "./language";

function throwConfetti(): void {
  const sky = element("div", { class: "confetti", "aria-hidden": "true" });
  const flights = Array.from({ length: 60 }, (_, index) => {
    const piece = sky.appendChild(element("i"));
    const across = (index % 2 ? 1 : -1) * Math.random() * 52;
    const spin = (Math.random() - 0.5) * 1400;
    const at = (share: number, up: number): string =>
      `translate(${across * share}vw, ${-up}vh) rotate(${spin * share}deg)`;
    return piece.animate(
      [
        { transform: at(0, 0), easing: "cubic-bezier(.1, .8, .4, 1)" },
        {
          transform: at(0.75, 50 + Math.random() * 50),
          offset: 0.35,
          easing: "cubic-bezier(.5, 0, .9, .7)",
        },
        { transform: at(1.1, 0) },
      ],
      { duration: 1900 + Math.random() * 700, delay: Math.random() * 250 },
    ).finished;
  });
  document.body.append(sky);
  void Promise.allSettled(flights).then(() => sky.remove());
}

/** A right-to-left name would take the number after it along. */
function withNameIsolated(line: string, names: string[]): (Node | string)[] {
  const name = names.find((each) => line.startsWith(each));
  return name ? [element("bdi", {}, name), line.slice(name.length)] : [line];
}

export class Result {
  readonly panel = element("section", {
    class: "result",
    "aria-labelledby": "headline",
    hidden: true,
  });
  private readonly notes = element("p", { class: "notes" });
  private buttons: HTMLButtonElement[] = [];
  private isOver = false;

  constructor(
    private readonly send: Send,
    private readonly leave: () => void,
    private readonly extras: () => HTMLButtonElement[],
  ) {
    document.addEventListener("keydown", (event) => this.pressKey(event));
  }

  show({ outcome, seats, lit, chosenButton, isRound, pace }: View): void {
    if (this.isOver !== (outcome !== undefined)) {
      this.isOver = !this.isOver;
      this.panel.style.setProperty("--celebration", `${pace.celebration}ms`);
      if (outcome)
        this.open(
          outcome,
          seats.map(({ name }) => name),
          isRound,
        );
      else this.hide();
    }
    setText(this.notes, outcome?.notes.join(" ") ?? "");
    for (const [index, each] of this.buttons.entries()) {
      if (index === lit.button && !each.hasAttribute("data-lit")) each.focus();
      setAttribute(each, "data-lit", index === lit.button);
    }
    if (chosenButton !== undefined) this.buttons[chosenButton]?.click();
  }

  private open(
    { headline, details, again, offersLarger }: Outcome,
    names: string[],
    isRound: boolean,
  ): void {
    this.buttons = [button(again, () => this.send({ do: "again" }), "again")];
    if (offersLarger)
      this.buttons.push(
        button(tr("More Cards"), () => this.send({ do: "again", larger: true }), "larger"),
      );
    if (isRound)
      this.buttons.push(
        button(tr("Play Concentration"), () => this.send({ do: "reward" }), "games"),
      );
    this.buttons.push(...this.extras());
    this.buttons[0]?.classList.add("primary");
    const lines = details.map((line) => element("span", {}, ...withNameIsolated(line, names)));
    this.panel.replaceChildren(
      element(
        "div",
        {},
        element("h2", { id: "headline" }, headline),
        element("p", { class: "details" }, ...lines),
        this.notes,
      ),
      element("div", { class: "choices" }, ...this.buttons),
      closeButton(tr("Close"), () => this.putAway()),
    );
    this.setShown(true);
    this.buttons[0]?.focus();
    this.send({ do: "buttons", count: this.buttons.length });
    if (!reducesMotion()) throwConfetti();
  }

  private hide(): void {
    const hadFocus = this.panel.contains(document.activeElement);
    this.setShown(false);
    this.panel.replaceChildren();
    this.buttons = [];
    if (hadFocus) this.leave();
  }

  private setShown(shown: boolean): void {
    this.panel.hidden = !shown;
    setAttribute(document.body, "data-result", shown);
  }

  private putAway(): void {
    this.hide();
    this.send({ do: "buttons", count: 0 });
  }

  private pressKey(event: KeyboardEvent): void {
    if (!this.isOver || hasDialog()) return;
    const isOnButton = event.target instanceof Element && event.target.matches(".button");
    if (
      event.key === "Escape" &&
      !this.panel.hidden &&
      !document.body.hasAttribute("data-simple")
    ) {
      this.putAway();
    } else if (event.key === "Enter" && (event.repeat || !isOnButton)) {
      event.preventDefault();
      if (!event.repeat) this.send({ do: "again" });
    }
  }
}
