// Cards to cut out, printed by the browser with app.css.

import { element } from "../page/dom";
import type { Deck, Side } from "../page/types";
import type { Entry } from "./library";
import type { Workshop } from "./workshop";

function cardOf({ game }: Workshop, side: Side): HTMLElement {
  const { text = "", name = "", picture } = typeof side === "string" ? { text: side } : side;
  const words = text || (picture ? "" : name);
  const card = element("div", {}, element("span", { dir: "auto" }, words));
  // The longest word has to fit across, and all of them on the card.
  const longest = Math.max(...words.split(/\s/).map(({ length }) => length));
  const points = Math.min(
    24,
    Math.max(170 / longest, 10),
    (picture ? 60 : 135) / Math.sqrt(words.length),
  );
  card.style.setProperty("--size", `${points}pt`);
  if (picture) card.prepend(game.picture(picture));
  return card;
}

export async function print(workshop: Workshop, deck: Entry): Promise<void> {
  const { pairs }: Deck = JSON.parse(deck.text);
  const sheet = element("div", { class: "printed" });
  for (const [first, second] of pairs)
    sheet.append(cardOf(workshop, first), cardOf(workshop, second));
  const loading = [...sheet.querySelectorAll("img")].map(
    (image) =>
      new Promise((done) => {
        image.onload = done;
        image.onerror = done;
      }),
  );
  document.querySelector(".printed")?.remove();
  document.body.append(sheet);
  await Promise.all(loading);
  window.print();
}
