// Simple mode does not zoom. Fingers are held back by the style sheet.

import { setAttribute } from "./dom";

const viewport = "width=device-width, initial-scale=1, viewport-fit=cover";
let isHeld = false;

function isZoomed(): boolean {
  return (visualViewport?.scale ?? 1) > 1.01;
}

/** Also undoes a zoom, which could hide the corner. Where that fails, fingers may undo it. */
export function holdZoom(holds = isHeld): void {
  isHeld = holds;
  setAttribute(document.body, "data-zoomed", isZoomed());
  const content = isHeld && isZoomed() ? `${viewport}, maximum-scale=1` : viewport;
  setAttribute(document.head.querySelector("[name=viewport]") as Element, "content", content);
}

export function listenToZoom(): void {
  const hold = (event: Event): unknown => isHeld && !isZoomed() && event.preventDefault();
  visualViewport?.addEventListener("resize", () => holdZoom());
  addEventListener("gesturestart", hold);
  addEventListener("wheel", (event) => event.ctrlKey && hold(event), { passive: false });
  addEventListener("keydown", (event) => /^[-+=]$/.test(event.key) && hold(event));
}
