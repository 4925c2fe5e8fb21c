// The window's catalogs, in the browser's language.

import type { Catalog, Content } from "./types";

let catalog: Catalog = {};
let language = "en";
let plurals: Intl.PluralRules | undefined;

function isSameLanguage(code: string, wanted: string): boolean {
  const [one, other] = [code.replace("_", "-"), wanted].map((tag) => tag.split("-")[0]);
  const script = (tag: string): string | undefined => new Intl.Locale(tag).maximize().script;
  return one === other && (one !== "zh" || script(wanted) === "Hans");
}

/** Takes the first language of the browser that has a catalog. */
export function useCatalogs(catalogs: Content["catalogs"]): void {
  const codes = Object.keys(catalogs);
  const offered = navigator.languages.map((tag) => codes.find((code) => isSameLanguage(code, tag)));
  const code = offered.find(Boolean) ?? "en";
  catalog = catalogs[code] ?? {};
  language = code.replace("_", "-");
  document.documentElement.lang = language;
}

export function translateShippedDecks(content: Content): void {
  for (const deck of content.decks.filter((each) => each.shipped)) {
    deck.title = translate("ShippedDecks", deck.title);
    for (const side of deck.pairs.flat()) {
      if (typeof side === "object" && side.name) side.name = translate("ShippedDecks", side.name);
    }
  }
}

export function translate(context: string, source: string, count = -1): string {
  const found = catalog[context]?.[source];
  const forms = Array.isArray(found) ? found : source.split("\u0004", 1); // A comment may follow.
  if (count < 0) return forms[0] ?? source;
  // Making the rules is slow, and only 0 and 1 are in doubt in these languages.
  if (count < 2) plurals ??= new Intl.PluralRules(language);
  const isOne = count < 2 && plurals?.select(count) === "one";
  return (forms.at(isOne ? 0 : -1) ?? source).replace("%n", String(count));
}

/** A text of the page itself. scripts/update-translations finds it, if it is a plain literal. */
export function tr(source: string, ...values: string[]): string {
  return translate("Page", source).replace(/%(\d)/g, (_, number) => values[number - 1] ?? "");
}

export function tenths(number: number): string {
  return (number / 10).toLocaleString(language, { minimumFractionDigits: 1 });
}

export function seconds(milliseconds: number): string {
  const style = { style: "unit", unit: "second", unitDisplay: "long" } as const;
  return (milliseconds / 1000).toLocaleString(language, style);
}

/** Unicode's simple case folding. Unlike lower case, it joins "ς" with "σ", and leaves "İ" alone. */
export function foldCase(text: string): string {
  return text.replace(/\p{Changes_When_Casefolded}/gu, (letter) => {
    const upper = letter.toUpperCase(); // Cherokee folds to its capitals.
    const forms = [upper.toLowerCase(), letter.toLowerCase(), upper];
    return forms.find((form) => form !== letter && [...form].length === 1) ?? letter;
  });
}
