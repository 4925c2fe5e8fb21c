// Pictures for cards: upright, small, and only their pixels. Workers do it, so that no tap waits.

import type { Crop } from "./types";

interface Job {
  picture: Blob;
  longestSide: number;
  mostBytes: number;
  /** Without one: PNG for what is transparent or plain, and otherwise JPEG. */
  type?: string;
  quality: number;
  margins?: number[];
  /** What a margin counts in, across and down. Usually the whole picture. */
  unit?: number[];
}

/** The whole of a worker's script, so it can use nothing else of this file. */
function serve(): void {
  const mostPlainBytes = 300_000;

  const encoded = async (canvas: OffscreenCanvas, job: Job): Promise<Blob> => {
    const { quality, type = job.picture.type === "image/jpeg" ? "image/jpeg" : "" } = job;
    const first = await canvas.convertToBlob({ type: type || "image/png", quality });
    if (type || first.size <= mostPlainBytes) return first;
    const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data;
    const isTransparent = pixels?.some((value, index) => index % 4 === 3 && value < 255);
    return isTransparent ? first : canvas.convertToBlob({ type: "image/jpeg", quality });
  };

  const shrunk = async (job: Job, image: ImageBitmap): Promise<Blob> => {
    const unit = job.unit ?? [image.width, image.height];
    const [left = 0, top = 0, right = 0, bottom = 0] = (job.margins ?? []).map((margin, edge) =>
      Math.ceil(Math.max(margin, 0) * (unit[edge % 2] ?? 0)),
    );
    const [width, height] = [image.width - left - right, image.height - top - bottom];
    if (width < 1 || height < 1) throw new RangeError();
    for (let scale = Math.min(job.longestSide / Math.max(width, height), 1); ; scale *= 0.8) {
      const [across = 1, down = 1] = [width, height].map((side) => Math.round(side * scale) || 1);
      const canvas = new OffscreenCanvas(across, down);
      const context = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
      context.imageSmoothingQuality = "high";
      context.drawImage(image, left, top, width, height, 0, 0, across, down);
      const result = await encoded(canvas, job);
      if (result.size > job.mostBytes) continue;
      image.close();
      return result;
    }
  };

  self.onmessage = async ({ data }): Promise<void> =>
    self.postMessage(await shrunk(data.job, data.image).catch(() => undefined));
}

const idle: Worker[] = [];

/** Nothing if this browser cannot read the picture. */
export async function shrunk(job: Job): Promise<Blob | undefined> {
  // In a page that is opened as a file, WebKit's workers can read no Blob.
  const image = await createImageBitmap(job.picture).catch(() => undefined);
  if (!image) return undefined;
  const script = (): string =>
    URL.createObjectURL(new Blob([`(${serve})()`], { type: "text/javascript" }));
  const worker = idle.pop() ?? new Worker(script());
  worker.postMessage({ job, image }, [image]);
  return new Promise((resolve) => {
    worker.onerror = (): void => resolve(undefined);
    worker.onmessage = ({ data }): void => {
      idle.push(worker);
      resolve(data);
    };
  });
}

/** A worker cannot draw SVG. As an image, it runs no script and loads nothing. */
export async function rasterized(svg: Blob, longestSide: number): Promise<Blob | undefined> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  try {
    await image.decode();
    const [width, height] = [image.width || 1, image.height || 1];
    const scale = longestSide / Math.max(width, height);
    const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return await canvas.convertToBlob();
  } catch {
    return undefined;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** "jpg" or "png" by its first bytes, or else nothing. */
export function suffixOf(picture: ArrayBuffer): string | undefined {
  const [first, second] = new Uint8Array(picture);
  return { 65496: "jpg", 35152: "png" }[(first ?? 0) * 256 + (second ?? 0)];
}

/** Pixels to the inch for a crop in inches. No browser tells them. */
export function unitOf(picture: ArrayBuffer, { isInInches }: Crop): number[] | undefined {
  if (!isInInches) return undefined;
  const head = new TextDecoder("latin1").decode(picture.slice(0, 65536));
  const view = new DataView(picture);
  const png = suffixOf(picture) === "png" ? head.indexOf("pHYs") : -1;
  if (png > 0 && head[png + 12] === "\x01")
    return [4, 8].map((at) => view.getUint32(png + at) * 0.0254);
  const perInch = head.startsWith("JFIF", 6) && [0, 1, 2.54][head.charCodeAt(13)];
  return [14, 16].map((at) => (perInch ? view.getUint16(at) * perInch : 96));
}
