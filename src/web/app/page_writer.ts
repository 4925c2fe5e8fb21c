// Writes a page of one deck, from the parts of this page. It leaves the making of decks out.

import { unpacked } from "../page/assets";
import { element } from "../page/dom";
import { base64Of, packed } from "../page/files";
import type { Content } from "../page/types";
import { hashOf, zipped } from "./bytes";
import type { Entry } from "./library";
import { Refusal } from "./maker";
import { inParallel } from "./media";
import { megabytes } from "./parts";
import { shrunk } from "./photos";
import type { Sharing, Start } from "./types";
import { fileOf, loadDeck, missingFile, type Step, type Workshop } from "./workshop";

export function sharingOf(workshop: Workshop, deck: Entry, start: Start): Sharing {
  const { maker } = workshop;
  loadDeck(workshop, deck);
  return maker.ask("share", { start, limit: megabytes(maker.limits.pageBytes) });
}

function asset(id: string, base64: string, type?: string): string {
  const attributes = { hidden: true, translate: "no", id, "data-type": type };
  return `${element("div", attributes, base64).outerHTML}\n`;
}

async function fileAssets(workshop: Workshop, sharing: Sharing, step: Step): Promise<string[]> {
  const { limits } = workshop.maker;
  const fit = { longestSide: limits.pagePhotoSide, mostBytes: limits.pagePhotoBytes };
  const names = [...sharing.photos, ...sharing.sounds];
  let [size, count] = [0, 0];
  return inParallel(names, step, async (name) => {
    const picture = new Blob([await fileOf(workshop, name)], { type: "audio/wav" });
    const type = name.endsWith(".jpg") ? "image/jpeg" : "image/webp";
    const file = sharing.sounds.includes(name)
      ? picture
      : await shrunk({ picture: picture.slice(), type, quality: 0.78, ...fit });
    if (!file) throw missingFile();
    const made = asset(`file-${name}`, await base64Of(file), file.type);
    size += made.length;
    const expected = megabytes((size / ++count) * names.length);
    if (size > limits.pageBytes) throw new Refusal(sharing.ifTooLarge.replace("%1", expected));
    return made;
  });
}

/** The page, or with `scorm` a package of it. */
export async function pageOf(
  workshop: Workshop,
  deck: Entry,
  start: Start,
  step: Step,
): Promise<Blob> {
  const { maker, game, parts } = workshop;
  const sharing = sharingOf(workshop, deck, start);
  const request = { start, language: document.documentElement.lang };
  const hash = await hashOf("SHA-256", sharing.textToHash);
  const page = maker.ask("page", request, { template: parts.template, hash });

  const { deck: back } = await unpacked("backs").json();
  const { catalogs }: Content = await unpacked("content").json();
  for (const catalog of Object.values(catalogs)) delete catalog.ShippedDecks;
  const content = { ...JSON.parse(page.content), catalogs };
  const drawings = await Promise.all(
    sharing.drawings.map(async (name) => [name, await game.drawing(name)]),
  );
  const [before = "", after = ""] = page.html.split("<!--assets-->");
  const html = new Blob([
    before,
    ...["page", "engine"].map((id) => asset(id, document.getElementById(id)?.textContent ?? "")),
    asset("content", await packed(JSON.stringify(content))),
    asset("backs", await packed(JSON.stringify({ deck: back }))),
    asset("drawings", await packed(JSON.stringify(Object.fromEntries(drawings)))),
    ...(await fileAssets(workshop, sharing, step)),
    after,
  ]);
  if (html.size > maker.limits.pageBytes)
    throw new Refusal(sharing.ifTooLarge.replace("%1", megabytes(html.size)));
  if (!start.scorm) return html;
  return zipped([
    [page.manifestName, page.manifest],
    [page.pageName, await html.text()],
  ]);
}
