// The pictures on the cards.

import { file, hasFile, unpacked } from "./assets";
import { element, icon } from "./dom";
import type { Face } from "./types";

const portfolios = ["backs", "faces", "large-faces", "drawings"] as const;
type Portfolio = (typeof portfolios)[number];

/** Unlike a blob's, it takes no call to another process. */
function addressOf(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export class Art {
  private readonly opened = new Map<Portfolio, Promise<Record<string, string>>>();
  private readonly urls = new Map<string, Promise<string>>();

  /** The backs get their patterns, and the first flip should not wait for a face. */
  async prepare(): Promise<void> {
    for (const [kind, svg] of Object.entries(await this.open("backs"))) {
      const pattern = `background-image: url("${addressOf(svg)}")`;
      document.styleSheets[0]?.insertRule(`[data-backs="${kind}"] .back { ${pattern} }`);
    }
    setTimeout(() => Promise.all(portfolios.map((portfolio) => this.open(portfolio))), 50);
  }

  /** What goes on a blank card. A small playing card has a large index. */
  face({ code, picture, text, language }: Face, isSmall: boolean): HTMLElement {
    if (code) return this.drawing("playing-card", isSmall ? "large-faces" : "faces", code);
    if (text === undefined) return element("span", { class: "loudspeaker" }, icon("sound"));
    if (!picture) return element("span", { class: "words", dir: "auto", lang: language }, text);
    return this.picture(picture);
  }

  /** Only what comes with the program is still SVG. */
  picture(name: string): HTMLElement {
    return name.endsWith(".svg") && !hasFile(name)
      ? this.drawing("drawing", "drawings", name)
      : this.image("photo", name, async () => URL.createObjectURL(await file(name)));
  }

  async shippedDrawing(name: string): Promise<string | undefined> {
    return (await this.open("drawings"))[name];
  }

  private open(portfolio: Portfolio): Promise<Record<string, string>> {
    const drawings = this.opened.get(portfolio) ?? unpacked(portfolio).json();
    this.opened.set(portfolio, drawings);
    return drawings;
  }

  private drawing(kind: string, portfolio: Portfolio, name: string): HTMLElement {
    return this.image(kind, `${portfolio} ${name}`, async () =>
      addressOf((await this.open(portfolio))[name] ?? ""),
    );
  }

  private image(kind: string, key: string, load: () => Promise<string>): HTMLElement {
    const image = element("img", { class: kind, alt: "", draggable: "false" });
    const url = this.urls.get(key) ?? load();
    this.urls.set(key, url);
    void url.then((src) => image.setAttribute("src", src));
    return image;
  }
}
