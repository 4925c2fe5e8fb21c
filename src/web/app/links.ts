// A deck of words as a link: see src/engine/sharing/deck_link.h.

import qrcode from "qrcode-generator";
import { element } from "../page/dom";
import { forAddress, packed, siteAddress, unpackedText } from "../page/files";
import { tr } from "../page/language";
import type { Maker } from "./maker";
import type { Link } from "./types";

/** To this very page. */
export async function linkTo(maker: Maker, content: Link): Promise<Link> {
  if (content.problem) return content;
  const spelled = forAddress(await packed(content.text));
  return maker.ask("link", { address: siteAddress() ?? "", packed: spelled });
}

/** The JSON of a page's content. */
export async function contentIn(maker: Maker, fragment: string): Promise<Link> {
  const spelled = maker.ask("link", { fragment });
  if (spelled.problem) return spelled;
  const content = await unpackedText(spelled.text, maker.limits.linkBytes).catch(() => "");
  return maker.ask("link", { content });
}

/** One pixel for each module, with the margin that a reader needs. */
export function qrCodeOf(link: string): HTMLElement {
  const margin = 4;
  const code = qrcode(0, "L");
  code.addData(link);
  code.make();
  const count = code.getModuleCount();
  const side = count + 2 * margin;
  const named = { class: "qr-code", role: "img", "aria-label": tr("QR code of the link") };
  const canvas = element("canvas", { width: side, height: side, ...named });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = "#fff";
  context.fillRect(0, 0, side, side);
  context.fillStyle = "#000";
  for (let row = 0; row < count; row++)
    for (let column = 0; column < count; column++)
      if (code.isDark(row, column)) context.fillRect(margin + column, margin + row, 1, 1);
  return canvas;
}
