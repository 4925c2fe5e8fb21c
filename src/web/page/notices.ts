// The strip that tells what is amiss, for as long as it is.

import { closeButton, element } from "./dom";
import { tr } from "./language";

/** Says how things stand with one cause. With no text they are well again. */
export type Tell = (cause: string, text?: string, options?: TellOptions) => void;

interface TellOptions {
  remedy?: Node;
  /** Then it is shown even if it was dismissed. */
  isNews?: boolean;
}

export class Notices {
  readonly strip = element("div", { class: "notices", role: "alert" });
  private readonly told = new Map<string, { text: string; row: HTMLElement }>();
  private dismissed: string[] = [];

  readonly tell: Tell = (cause, text, { remedy, isNews } = {}) => {
    const told = this.told.get(cause);
    if (told?.text === text && !(isNews && !told?.row.isConnected)) return;
    told?.row.remove();
    this.told.delete(cause);
    if (!text) return;
    const row = element("div", { class: "notice" }, element("p", { dir: "auto" }, text), remedy);
    const dismiss = (): void => {
      this.dismissed.push(cause);
      row.remove();
    };
    row.append(closeButton(tr("Dismiss"), dismiss));
    this.told.set(cause, { text, row: this.strip.appendChild(row) });
  };

  /** A notice that was dismissed stays away for that game, and then comes with its cause again. */
  forgetDismissed(): void {
    for (const cause of this.dismissed.splice(0)) this.tell(cause);
  }
}
