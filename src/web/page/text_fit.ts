// Measures words in a box, for the engine to say how they are set.

import { element } from "./dom";
import type { Engine } from "./engine";
import type { Extent, Lettering } from "./types";

/** The text has soft hyphens if a word has to break. */
export type Fit = Lettering & { text: string };

const halvings = 7;

const isPictograph =
  /^(?:\p{Extended_Pictographic}|\p{Regional_Indicator}|\p{Emoji_Modifier}|\u200d|\ufe0f)+$/u;

export function lettered({ text, size, wrap }: Fit, lang?: string): HTMLElement {
  const words = element("span", { class: "words", dir: "auto", lang }, text);
  words.style.fontSize = `${size}px`;
  words.style.whiteSpace = wrap === 0 ? "pre" : "pre-line";
  return words;
}

/** Finds every size at once, so that the browser lays out only once for each halving. */
function grow(fits: Fit[], box: Extent): void {
  const trials = fits.map((fit) => ({ fit, words: lettered(fit), tooLarge: box.width * 0.6 }));
  const bench = element("div", { class: "bench" }, ...trials.map(({ words }) => words));
  bench.style.width = `${box.width}px`;
  document.body.append(bench);
  for (let round = 0; round < halvings; round++) {
    for (const { fit, words, tooLarge } of trials)
      words.style.fontSize = `${Math.sqrt(fit.size * tooLarge)}px`;
    for (const trial of trials) {
      const size = Math.sqrt(trial.fit.size * trial.tooLarge);
      const { scrollWidth, offsetHeight } = trial.words;
      if (scrollWidth <= box.width && offsetHeight <= box.height) trial.fit.size = size;
      else trial.tooLarge = size;
    }
  }
  bench.remove();
}

/** Texts that lie side by side are `evened` out. */
export function fitTexts(
  engine: Engine,
  texts: string[],
  box: Extent,
  evened = false,
): Map<string, Fit> {
  const [longWord, syllable] = [engine.constants.longWord, engine.constants.syllable].map(
    (pattern) => new RegExp(pattern, "giu"),
  ) as [RegExp, RegExp];
  const trials = [...new Set(texts)].map((text) => {
    const hyphenated = text.replace(longWord, (word) => word.replace(syllable, "$&\u00ad"));
    const unwrapped = { text, size: 1, wrap: 0 };
    const atSpaces = /^\w*$/.test(text) ? unwrapped : { text, size: 1, wrap: 1 };
    const inWords = hyphenated === text ? atSpaces : { text: hyphenated, size: 1, wrap: 2 };
    return { text, fits: [unwrapped, atSpaces, inWords] };
  });
  grow([...new Set(trials.flatMap(({ fits }) => fits))], box);
  const measured = trials.map(({ text, fits }) => ({
    text,
    sizes: fits.map(({ size }) => size / box.width),
    isEvened: evened && !isPictograph.test(text),
  }));
  const chosen = engine.ask("letter", { texts: measured, width: box.width });
  return new Map(
    trials.map(({ text, fits }, index) => {
      const { wrap = 0, size = 1 } = chosen[index] ?? {};
      return [text, { ...(fits[wrap] as Fit), size }];
    }),
  );
}
