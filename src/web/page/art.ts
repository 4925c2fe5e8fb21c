// The pictures on the cards.

import { asset, type Content, unpacked } from "./assets";
import { element } from "./dom";
import type { Face } from "./engine";

type Drawings = Record<string, string>;

function drawingUrl(svg: string): string {
  return URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
}

export class Art {
  private readonly urls = new Map<string, string>();

  private constructor(
    private readonly faces: Drawings,
    private readonly largeFaces: Drawings,
    private readonly drawings: Drawings,
  ) {}

  static async open(): Promise<Art> {
    const read = (id: string): Promise<Drawings> => unpacked(id).json();
    return new Art(...(await Promise.all([read("faces"), read("large-faces"), read("drawings")])));
  }

  static showBacks({ backs }: Content): void {
    for (const [kind, svg] of Object.entries(backs)) {
      document.body.style.setProperty(`--back-of-${kind}`, `url("${drawingUrl(svg)}")`);
    }
  }

  /** What goes on a blank card. A small playing card has a large index. */
  face({ code, picture, text = "" }: Face, isSmall: boolean): HTMLElement {
    if (code) {
      const svg = (isSmall ? this.largeFaces : this.faces)[code] ?? "";
      return this.image("playing-card", `${code} ${isSmall}`, () => drawingUrl(svg));
    }
    if (!picture) return element("span", { class: "words", dir: "auto" }, text);
    const drawing = this.drawings[picture];
    return drawing
      ? this.image("drawing", picture, () => drawingUrl(drawing))
      : this.image("photo", picture, () =>
          URL.createObjectURL(asset(`picture-${picture}`) ?? new Blob()),
        );
  }

  private image(kind: string, key: string, makeUrl: () => string): HTMLElement {
    const src = this.urls.get(key) ?? makeUrl();
    this.urls.set(key, src);
    return element("img", { class: kind, src, alt: "", draggable: "false" });
  }
}
