// What the page was written with: see src/web/writer.

import type { Choice, Settings } from "./engine";

export interface Side {
  text: string;
  picture?: string;
}

export interface Deck {
  title: string;
  shipped: boolean;
  pairs: Side[][];
}

/** By context and source text, the translation or its plural forms. */
export type Catalog = Record<string, Record<string, string[]>>;

export interface Content {
  id: string;
  offersGames: boolean;
  start: Partial<Choice> & Settings;
  decks: Deck[];
  backs: { cards?: string; deck: string };
  catalogs: Record<string, Catalog>;
}

/** Undefined if the page does not hold it. */
export function asset(id: string): Blob | undefined {
  const holder = document.getElementById(id);
  if (!holder) return undefined;
  const text = atob(holder.textContent);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Blob([bytes], { type: holder.dataset.type ?? "" });
}

export function unpacked(id: string): Response {
  return new Response(asset(id)?.stream().pipeThrough(new DecompressionStream("deflate")) ?? "{}");
}
