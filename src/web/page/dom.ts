// Building elements. A string always becomes text, never markup.

type Attributes = Record<string, string | number | boolean | undefined>;

/** What is false, undefined or empty is left out. */
export type Child = Node | string | false | undefined;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) setAttribute(made, name, value);
  for (const child of children) if (child) made.append(child);
  return made;
}

/** False and undefined remove it. Nothing is touched if nothing changes. */
export function setAttribute(target: Element, name: string, value: Attributes[string]): void {
  if (value === undefined || typeof value === "boolean") {
    target.toggleAttribute(name, value === true);
  } else if (target.getAttribute(name) !== String(value)) {
    target.setAttribute(name, String(value));
  }
}

export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

// Strokes on a square of 24.
export const icons = {
  games: "M4 4h6v7H4zM14 4h6v7h-6zM4 14h6v7H4zM14 17.5h6M17 14.5v6",
  decks: "M9 7h11v14H9zM5 17V3h11",
  hint: "M9 16c0-2.5-3-3.5-3-7a6 6 0 0 1 12 0c0 3.5-3 4.5-3 7zM10 20h4",
  again: "M19.5 13a7.5 7.5 0 1 1-2.8-6.9L19.5 8.5M19.5 3.5v5h-5",
  settings: "M4 7h9M18 7h2M4 17h2M11 17h9M13 7a2.5 2.5 0 1 0 0-.1M6 17a2.5 2.5 0 1 0 0-.1",
  larger: "M3 5h4v6H3zM10 5h4v6h-4zM17 5h4v6h-4zM3 14h4v6H3zM10 14h4v6h-4zM16.5 17h5M19 14.5v5",
  close: "M6 6l12 12M18 6L6 18",
  tick: "M6.5 12.5l4 4 7-8",
  hand: "M9 13V3.5a1.7 1.7 0 0 1 3.4 0V9.5c1-1 2.8-.6 3 .8c1-.8 2.5-.3 2.7 1c1-.6 2.6 0 2.6 1.5c0 4-.4 6-1.8 9H11l-6.2-7.5c-1-1.4.8-2.9 2.2-1.7L9 14.5z",
  sound: "M3 9.5h3.5L12 5v14l-5.5-4.5H3zM15.5 9q2.2 3 0 6M18.5 6q5 6 0 12",
  words: "M4 6h2M10 6h10M4 12h2M10 12h10M4 18h2M10 18h10",
  send: "M12 15V4M7.5 8L12 3.5 16.5 8M5 13v7h14v-7",
  seat0: "M12 6.5a5.5 5.5 0 1 0 .01 0z",
  seat1: "M7.5 7.5h9v9h-9z",
  seat2: "M12 6l5.5 10h-11z",
  seat3: "M12 5l6 7-6 7-6-7z",
  seat4: "M12 5l1.8 4.8 5 .2-4 3.2 1.4 4.9-4.2-2.8-4.2 2.8 1.4-4.9-4-3.2 5-.2z",
  seat5: "M11 6h2v5h5v2h-5v5h-2v-5H6v-2h5z",
};

export type Icon = keyof typeof icons;

export function icon(name: Icon): SVGElement {
  return drawnIcon(icons[name], name);
}

export function drawnIcon(strokes: string, name: string): SVGElement {
  const [picture, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  ) as [SVGElement, SVGElement];
  picture.setAttribute("viewBox", "0 0 24 24");
  picture.setAttribute("aria-hidden", "true");
  picture.setAttribute("class", `icon ${name}-icon`);
  path.setAttribute("d", strokes);
  picture.append(path);
  return picture;
}

/** A player's own shape, so that whose a pair is does not rest on color. */
export function seatIcon(seat: number, shade = 0): SVGElement {
  const made = icon(`seat${seat}` as Icon);
  made.style.background = `#${shade.toString(16).padStart(6, "0")}`;
  return made;
}

export function button(
  label: string,
  action?: () => void,
  picture?: Icon,
  kind = "",
): HTMLButtonElement {
  const attributes = { type: "button", class: `button ${kind}`.trim(), title: picture && label };
  const made = element("button", attributes, picture && icon(picture), element("span", {}, label));
  if (action) made.addEventListener("click", action);
  return made;
}

/** A button that shows only its cross. */
export function closeButton(label: string, action?: () => void): HTMLButtonElement {
  return button(label, action, "close", "close");
}

let isStill = false;

export function setStill(still: boolean): void {
  isStill = still;
  setAttribute(document.body, "data-still", still);
}

export function reducesMotion(): boolean {
  return isStill || matchMedia("(prefers-reduced-motion: reduce)").matches;
}
