// What the page was written with: see src/engine/sharing.

import { element } from "./dom";

/** Throws if it is no Base64. */
export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const native = (Uint8Array as { fromBase64?(text: string): Uint8Array<ArrayBuffer> }).fromBase64;
  if (native) return native(base64); // Browsers have it from 2025 on.
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

export function hasFile(name: string): boolean {
  return document.getElementById(`file-${name}`) !== null;
}

let storedFile = async (_name: string): Promise<Blob> => new Blob();

/** Where to look for a file that the page does not hold. */
export function useStoredFiles(find: typeof storedFile): void {
  storedFile = find;
}

/** A photo or a sound. */
export function file(name: string): Blob | Promise<Blob> {
  const holder = document.getElementById(`file-${name}`);
  return holder
    ? new Blob([bytesOf(holder.textContent)], { type: holder.dataset.type })
    : storedFile(name);
}

/** An empty JSON object if the page does not hold it. */
export function unpacked(id: string): Response {
  const holder = document.getElementById(id);
  const packed = holder && new Response(bytesOf(holder.textContent)).body;
  return new Response(packed?.pipeThrough(new DecompressionStream("deflate")) ?? "{}");
}

/** Unpacks a script with its style, and runs it. The policy knows both by their hashes. */
export async function run<Parts>(id: string): Promise<Parts> {
  const parts = await unpacked(id).json();
  document.head.append(element("style", {}, parts.style), element("script", {}, parts.script));
  return parts;
}
