// The one script that is not packed. It unpacks the rest, all at once.

import { run, unpacked } from "./assets";
import { element } from "./dom";

// A listener makes the browser open its storage now, and not while the first frame waits.
addEventListener("storage", () => undefined, { once: true });

// An empty frame would only hold up the first one of the game.
document.documentElement.hidden = true;

// Orca keeps the arrows for browsing unless something like the board has the focus on loading.
const standIn = element("div", { role: "application", tabindex: -1, "aria-label": document.title });
document.body.append(standIn);
addEventListener("load", () => {
  document.documentElement.hidden = false;
  standIn.focus();
});

async function open(): Promise<void> {
  const module = unpacked("engine").arrayBuffer().then(WebAssembly.compile);
  const [content] = await Promise.all([unpacked("content").json(), run("page")]);
  await window.openGame(content, module);
  standIn.remove();
}

// It says how to open the page, and comes back if this viewer turns out unable to run the game.
const unopened = document.getElementById("unopened");
unopened?.remove();
open().catch((error: unknown) => {
  document.body.replaceChildren(unopened ?? "");
  throw error;
});
