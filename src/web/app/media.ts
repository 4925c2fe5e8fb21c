// Turns a picture or a sound into a file of the library, named by a hash of its original.

import { tr } from "../page/language";
import { hashOf, hexOf } from "./bytes";
import { Refusal } from "./maker";
import { megabytes } from "./parts";
import { rasterized, shrunk, suffixOf, unitOf } from "./photos";
import { cleanedSound } from "./sounds";
import type { Crop, PreparedFile } from "./types";
import type { Step, Workshop } from "./workshop";

const mostOriginalBytes = 100_000_000;

/** Each photo that is being shrunk takes a core and some 50 MB. */
const atOnce = Math.min(navigator.hardwareConcurrency || 2, 4);

export function kindOf({ maker }: Workshop, { name, type }: File): "picture" | "sound" | "other" {
  const { isPicture, isSound } = maker.ask("file", { name });
  if (isPicture || type.startsWith("image/")) return "picture";
  return isSound || type.startsWith("audio/") ? "sound" : "other";
}

export async function inParallel<Item, Value>(
  items: Item[],
  step: Step,
  work: (item: Item) => Promise<Value>,
): Promise<Value[]> {
  const values: Value[] = [];
  const waiting = items.entries();
  let done = 0;
  const lane = async (): Promise<void> => {
    for (const [index, item] of waiting) {
      values[index] = await work(item);
      step(++done, items.length);
    }
  };
  await Promise.all(Array.from({ length: atOnce }, lane));
  return values;
}

export async function holdFile(
  { library }: Workshop,
  original: BlobPart,
  suffix: string,
  bytes: ArrayBuffer,
): Promise<string> {
  const name = `${hexOf(await hashOf("SHA-1", original))}.${suffix}`;
  library.hold(name, bytes);
  return name;
}

async function holdPicture(workshop: Workshop, file: File, crop?: Crop): Promise<string> {
  const { pictureSide: longestSide, pictureBytes: mostBytes } = workshop.maker.limits;
  if (file.size > mostOriginalBytes)
    throw new Refusal(tr("larger than the limit of %1", megabytes(mostOriginalBytes)));
  const bytes = await file.arrayBuffer();
  const picture = /\.svg$/i.test(file.name)
    ? await rasterized(file, longestSide)
    : new Blob([bytes], { type: suffixOf(bytes) === "jpg" ? "image/jpeg" : "" });
  const cut = crop && { margins: crop.margins, unit: unitOf(bytes, crop) };
  const small =
    picture && (await shrunk({ picture, longestSide, mostBytes, quality: 0.88, ...cut }));
  if (!small)
    throw new Refusal(tr("not a picture that this browser can read. Save it as JPEG or PNG"));
  const original = new Blob([bytes, crop?.margins.some(Boolean) ? crop.margins.join() : ""]);
  const suffix = small.type === "image/png" ? "png" : "jpg";
  return holdFile(workshop, original, suffix, await small.arrayBuffer());
}

export async function prepared(workshop: Workshop, file: File, crop?: Crop): Promise<PreparedFile> {
  const name = file.name.normalize();
  const isSound = kindOf(workshop, file) === "sound";
  try {
    const held = isSound
      ? await holdFile(workshop, file, "wav", await cleanedSound(workshop.maker, file))
      : await holdPicture(workshop, file, crop);
    return { name, isSound, prepared: held };
  } catch (error) {
    if (error instanceof Refusal) return { name, isSound, problem: error.message };
    throw error;
  }
}

export function requireFewPictures({ maker }: Workshop, count: number): void {
  const { pictures } = maker.limits;
  if (count > pictures)
    throw new Refusal(tr("A deck holds up to %1 pictures. Choose fewer.", String(pictures)));
}
