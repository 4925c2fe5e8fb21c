// How things leave a page and come back: packed, in an address, or as a download.

import { bytesOf } from "./assets";
import { element } from "./dom";
import { tr } from "./language";

export function base64Of(content: BlobPart): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = (): void => resolve(String(reader.result).split(",")[1] ?? "");
    reader.readAsDataURL(new Blob([content]));
  });
}

/** As a zlib stream, in Base64. */
export async function packed(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  return base64Of(await new Response(stream).blob());
}

export function forAddress(base64: string): string {
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** From either spelling. Throws if it is cut short or damaged, or unpacks to more than that. */
export async function unpackedText(base64: string, mostBytes: number): Promise<string> {
  const stream = new Blob([bytesOf(base64.replaceAll("-", "+").replaceAll("_", "/"))]).stream();
  const bytes = await new Response(
    stream.pipeThrough(new DecompressionStream("deflate")),
  ).arrayBuffer();
  if (bytes.byteLength > mostBytes) throw new RangeError();
  return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
}

/** That of this page, if it is the whole app and others can reach it. */
export function siteAddress(): string | undefined {
  const isSite = location.protocol.startsWith("http") && document.getElementById("app");
  return isSite ? location.href.replace(/[?#].*/, "") : undefined;
}

/** A sandboxed frame does so without a word. */
export function mayBlockDownloads(): boolean {
  return window.top !== window;
}

/** Returns what to tell the user. */
export function saveAs(content: BlobPart, name: string): string {
  // With any other type, a phone may add a suffix of its own.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 600_000); // A phone first asks whether to save it.
  return mayBlockDownloads()
    ? tr(
        "If no file appears, the site around this page allows no downloads. Use another way, or open the page by itself.",
      )
    : tr("Saved “%1”.", name);
}
