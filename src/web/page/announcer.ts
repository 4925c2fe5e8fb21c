// What a screen reader is told.

import { element } from "./dom";
import type { View } from "./types";

/** Firefox drops what is said before the page has quite opened, or a dialog closed. */
const settlesIn = 500;

/** The engine's words, with each foreign one in its language. */
export function phrased(text: string): (Node | string)[] {
  return text.split(/[\ufff9\ufffb]/).map((part) => {
    const [words = "", lang] = part.split("\ufffa");
    return lang ? element("span", { lang }, words) : words;
  });
}

export class Announcer {
  readonly region = element("div", { class: "spoken", role: "status", "aria-atomic": "false" });
  /** Only while nothing would be heard. */
  private held: string[] | undefined = [];
  private timer = 0;

  show({ say, hasDialog, dealt }: View): void {
    if (dealt) this.held &&= [];
    if (hasDialog) {
      clearTimeout(this.timer);
      this.timer = 0;
      this.held ??= [];
      this.region.replaceChildren(); // Chromium would say it all again afterwards.
    } else if (this.held) {
      this.timer ||= setTimeout(() => this.release(), settlesIn);
    }
    if (say) this.say(say);
  }

  private release(): void {
    const text = this.held?.join(" ");
    this.held = undefined;
    this.timer = 0;
    if (text) this.say(text);
  }

  // A new element each time, so that the same words twice are spoken twice.
  private say(text: string): void {
    if (this.held?.push(text)) return;
    this.region.append(element("p", {}, ...phrased(text)));
    if (this.region.childElementCount > 2) this.region.firstElementChild?.remove();
  }
}
