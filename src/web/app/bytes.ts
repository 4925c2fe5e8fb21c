// Hashing, spelling, packing and zipping, by the browser and JSZip.

import JSZip from "jszip";

export function hashOf(kind: "SHA-1" | "SHA-256", content: BlobPart): Promise<ArrayBuffer> {
  return new Blob([content]).arrayBuffer().then((bytes) => crypto.subtle.digest(kind, bytes));
}

export function hexOf(bytes: ArrayBuffer): string {
  return Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function base64Of(content: BlobPart): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = (): void => resolve(String(reader.result).split(",")[1] ?? "");
    reader.readAsDataURL(new Blob([content]));
  });
}

/** Throws if it is no Base64. */
export function fromBase64(text: string): Blob {
  return new Blob([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))]);
}

/** As a zlib stream, in Base64. */
export async function packed(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  return base64Of(await new Response(stream).blob());
}

/** Throws if it is cut short or damaged, or unpacks to more than so many bytes. */
export async function unpackedText(base64: string, mostBytes: number): Promise<string> {
  const stream = fromBase64(base64).stream().pipeThrough(new DecompressionStream("deflate"));
  const bytes = await new Response(stream).arrayBuffer();
  if (bytes.byteLength > mostBytes) throw new RangeError();
  return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
}

/** Texts are compressed. Pictures and sounds already are. */
export async function zipped(entries: [string, string | ArrayBuffer][]): Promise<Blob> {
  const zip = new JSZip();
  for (const [name, content] of entries) {
    const compression = typeof content === "string" ? "DEFLATE" : "STORE";
    zip.file(name, await new Blob([content]).arrayBuffer(), { compression, createFolders: false });
  }
  return zip.generateAsync({ type: "blob" });
}

export class Archive {
  readonly names: string[];

  private constructor(private readonly zip: JSZip) {
    this.names = Object.keys(zip.files);
  }

  /** Nothing for a file of another kind. Throws if it is damaged. */
  static async open(file: Blob): Promise<Archive | undefined> {
    if ((await file.slice(0, 4).text()) !== "PK\x03\x04") return undefined;
    return new Archive(await JSZip.loadAsync(await file.arrayBuffer()));
  }

  /** What the archive claims. */
  sizeOf(name: string): number {
    return (this.zip.files[name]?._data?.uncompressedSize ?? 0) >>> 0;
  }

  /** Nothing if it is missing or damaged, or larger than that. */
  async read(name: string, mostBytes: number): Promise<ArrayBuffer | undefined> {
    const claimed = this.sizeOf(name);
    const stream = this.zip.files[name]?.internalStream("uint8array");
    if (!stream || claimed > mostBytes) return undefined;
    const bytes = new Uint8Array(claimed);
    let size = 0;
    return new Promise((resolve) => {
      const take = (chunk: Uint8Array): void => {
        size += chunk.length;
        if (size <= claimed) bytes.set(chunk, size - chunk.length);
        else resolve(void stream.pause());
      };
      stream.on("data", take).on("error", () => resolve(undefined));
      stream.on("end", () => resolve(bytes.buffer)).resume();
    });
  }
}
