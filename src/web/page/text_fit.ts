// How large the words on a board's cards can be.

import { element } from "./dom";
import type { Extent } from "./engine";

export interface Fit {
  size: number;
  /** With soft hyphens, if a word has to break. */
  text: string;
  breaksWords: boolean;
}

const smallest = 5;
const halvings = 7;

/** No text is much larger than most on its board, which would also give its partner away. */
const largestBesideOthers = 1.2;

const isPictograph =
  /^(?:\p{Extended_Pictographic}|\p{Regional_Indicator}|\p{Emoji_Modifier}|\u200d|\ufe0f)+$/u;

// Browsers hyphenate only a language that they are told and have a dictionary for. Breaking before
// the consonants that begin a syllable is right far more often than breaking anywhere.
const vowel = "[aeiouyà-æè-ïò-öø-üаеёиоуыэюяαεηιουω]";
const consonant = `(?!${vowel})\\p{Script=Latin}|(?!${vowel})[а-яα-ω]`;
const onset = `(?:sch|[cpst]h|[bcfgp][lr]|[dt]r|${consonant})${vowel}`;
const syllable = new RegExp(`${vowel}(?:${consonant})*?(?=${onset}\\p{L})`, "giu");

function withSoftHyphens(text: string): string {
  return text.replace(/\p{L}{9,}/gu, (word) => word.replace(syllable, "$&\u00ad"));
}

export function applyFit(words: HTMLElement, fit: Fit): void {
  words.textContent = fit.text;
  words.style.fontSize = `${fit.size}px`;
  words.classList.toggle("breaking", fit.breaksWords);
}

/** Finds every size at once, so that the browser lays out only once for each halving. */
function grow(fits: Fit[], largest: number, box: Extent): void {
  const trials = fits.map((fit) => {
    const words = element("span", { class: "words", dir: "auto" });
    applyFit(words, fit);
    return { fit, words, tooLarge: largest };
  });
  const bench = element("div", { class: "bench" }, ...trials.map(({ words }) => words));
  bench.style.width = `${box.width}px`;
  document.body.append(bench);
  for (let round = 0; round < halvings; round++) {
    for (const { fit, words, tooLarge } of trials) {
      words.style.fontSize = `${(fit.size + tooLarge) / 2}px`;
    }
    for (const trial of trials) {
      const size = (trial.fit.size + trial.tooLarge) / 2;
      if (trial.words.scrollWidth <= box.width && trial.words.offsetHeight <= box.height) {
        trial.fit.size = size;
      } else {
        trial.tooLarge = size;
      }
    }
  }
  bench.remove();
}

/** The largest type in which one text fills a box. */
export function fitText(text: string, largest: number, box: Extent): Fit {
  const fit = { size: smallest, text, breaksWords: false };
  grow([fit], largest, box);
  if (fit.size < box.width / 20) {
    Object.assign(fit, { text: withSoftHyphens(text), breaksWords: true });
    grow([fit], largest, box);
  }
  return fit;
}

export function fitTexts(texts: string[], card: Extent): Map<string, Fit> {
  const box = { width: Math.floor(card.width * 0.84), height: Math.floor(card.height * 0.76) };
  const fits = new Map(texts.map((text) => [text, { size: smallest, text, breaksWords: false }]));
  const all = [...fits.values()];
  grow(all, Math.min(box.height, box.width) * 0.8, box);

  const readable = Math.max(11, card.width / 12);
  const cramped = all.filter((fit) => fit.size < readable);
  for (const fit of cramped)
    Object.assign(fit, { text: withSoftHyphens(fit.text), breaksWords: true });
  grow(cramped, readable * 1.15, box);

  const words = all.filter((fit) => !isPictograph.test(fit.text)).sort((a, b) => a.size - b.size);
  const usual = Math.max(words[Math.floor(words.length / 4)]?.size ?? 0, readable);
  for (const fit of words) fit.size = Math.min(fit.size, usual * largestBesideOthers);
  return fits;
}
