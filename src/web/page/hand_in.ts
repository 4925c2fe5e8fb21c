// A pupil's result, as a link, a file or text for a message: see docs/reference/files.md.

import { field, folded, note, openDialog, statusLine, submitButton } from "./dialog";
import { button, element } from "./dom";
import type { Engine } from "./engine";
import { forAddress, packed, saveAs, siteAddress, unpackedText } from "./files";
import { tr } from "./language";
import type { Owner, Result, Send } from "./types";

export const resultFragment = "#result-";

/** Messengers and mail programs cut longer ones. */
const longestLink = 8000;
const mostResultBytes = 8_000_000;

/** Of a result as it was handed in. Null for any other text. */
export async function ownerOf(text: string, engine: Engine): Promise<Owner | null> {
  const [, inFile, inLink] = /\[card-match-result\]([^[]*)\[|#result-([\w-]*)Z/.exec(text) ?? [];
  const json = await unpackedText(
    inFile?.replace(/[^\w+/=]/g, "") ?? inLink ?? "",
    mostResultBytes,
  ).catch(() => "");
  return engine.ask("owner", { json });
}

export async function handIn(
  name: string,
  title: string,
  { json, known }: Result,
  send: Send,
): Promise<void> {
  // Base64 outlasts what a mail program does to text, and zlib's checksum tells when it has not.
  const base64 = await packed(json);
  const heading = `${name}, ${title}: ${known}`;
  const text = `${heading}\n[card-match-result]\n${base64.replace(/.{1,64}/g, "$&\n")}[/card-match-result]\n`;
  const site = base64.length < longestLink ? siteAddress() : undefined;
  const url = site && `${site}${resultFragment}${forAddress(base64)}Z`;
  const stem = [...`${name} - ${title}`.replace(/[\\/:*?"<>|\p{Cc}]/gu, "_")].slice(0, 60).join("");

  const status = statusLine();
  const box = element(url ? "input" : "textarea", { readonly: true });
  box.value = url ?? text;
  const byHand = folded(tr("Copy it by hand"), field(url ? tr("Link") : tr("Your result"), box));
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(box.value);
      status.textContent = tr("Copied. Paste it into a message to your teacher.");
    } catch {
      byHand.setAttribute("open", "");
      box.select();
    }
  };
  // Chrome calls any file shareable, and then refuses all but a few kinds.
  const files = [new File([text], `${stem}.txt`, { type: "text/plain" })];
  const asFile = navigator.canShare?.({ files }) ? { files } : { text };
  const share = (): unknown =>
    navigator.share(url ? { text: heading, url } : asFile).catch(({ name: fault }) => {
      if (fault !== "AbortError")
        status.textContent = tr("Sharing does not work here. Use another way.");
    });

  const sharing = "share" in navigator ? [button(tr("Share…"), share)] : [];
  const copying = button(url ? tr("Copy Link") : tr("Copy Text"), copy);
  const saving = button(tr("Save File"), () => {
    status.textContent = saveAs(text, `${stem}.cmresult`);
  });
  const ways = [...sharing, ...(url ? [copying, saving] : [saving, copying])];
  ways[0]?.classList.add("primary");
  const body = [
    element("p", { dir: "auto" }, element("b", {}, heading)),
    note(tr("Send this to your teacher. Keep it too: it brings your progress back on any device.")),
    element("div", { class: "answers" }, ...ways),
    status,
    byHand,
  ];
  openDialog(tr("Your Result"), send, body, [submitButton(tr("Done"), "")]);
}
