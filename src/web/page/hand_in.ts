// A pupil's result, as a file and as text for a message: see docs/files.md.

import { openDialog, submitButton } from "./dialog";
import { button, element } from "./dom";
import { tr } from "./language";
import type { Result, Send } from "./types";

/** Base64 outlasts what a mail program does to text, and zlib's checksum tells when it has not. */
async function packed(json: string): Promise<string> {
  const stream = new Blob([json]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `[card-match-result]\n${text.replace(/.{1,64}/g, "$&\n")}[/card-match-result]\n`;
}

function download(file: File): void {
  const href = URL.createObjectURL(file);
  element("a", { href, download: file.name }).click();
}

/** Downloads the file at once, and then offers the other ways. */
export async function handIn(
  name: string,
  title: string,
  { json, known }: Result,
  send: Send,
): Promise<void> {
  const text = `${name}, ${title}: ${known}\n${await packed(json)}`;
  const stem = `${name} - ${title}`.replace(/[\\/:*?"<>|\p{Cc}]/gu, "_");
  const file = new File([text], `${[...stem].slice(0, 60).join("")}.cmresult`, {
    type: "application/octet-stream",
  });
  download(file);

  const said = element(
    "p",
    { role: "status" },
    tr("Send the file “%1” to your teacher, or paste this text into a message.", file.name),
  );
  const box = element(
    "textarea",
    { readonly: true, rows: 4, "aria-label": tr("Your result") },
    text,
  );
  const copy = async (): Promise<void> => {
    box.select();
    await navigator.clipboard.writeText(text);
    said.textContent = tr("Copied. Paste it into a message to your teacher.");
  };
  // Where the clipboard is closed to the page, the text is at least selected.
  const ways = [button(tr("Copy Text"), () => copy().catch(() => undefined))];
  if ("share" in navigator) {
    // Chrome calls any file shareable, and then refuses all but a few kinds.
    const files = [new File([text], file.name.replace(/\w+$/, "txt"), { type: "text/plain" })];
    const data = navigator.canShare?.({ files }) ? { files } : { text };
    ways.push(button(tr("Share…"), () => navigator.share(data).catch(() => undefined)));
  }
  openDialog(tr("Your Result"), send, [said, box], [...ways, submitButton(tr("Done"))]);
}
