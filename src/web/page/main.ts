import "./styles/table.css";
import "./styles/cards.css";
import "./styles/dialogs.css";

import { Art } from "./art";
import { unpacked } from "./assets";
import { element } from "./dom";
import { Engine } from "./engine";
import { GamePage } from "./game_page";
import { chooseLanguage } from "./language";
import type { Content } from "./types";

// Orca keeps the arrows for browsing unless something like the board has the focus on loading.
const standIn = element("div", { role: "application", tabindex: -1, "aria-label": document.title });
document.body.appendChild(standIn).focus();

async function open(): Promise<void> {
  const module = unpacked("engine").arrayBuffer().then(WebAssembly.compile);
  // A listener makes the browser open its storage now, and not while the first frame waits.
  addEventListener("storage", () => undefined, { once: true });
  const content: Content = await unpacked("content").json();
  chooseLanguage(content);
  const engine = new Engine(content);
  const art = new Art(content);
  const page = new GamePage(content, engine, art); // While the module compiles.
  await engine.open(await module, page.handsIn);
  page.begin();
  standIn.remove();
  requestAnimationFrame(() => setTimeout(() => art.prepare(), 50));
}

// It says how to open the page, and comes back if this viewer turns out unable to run the game.
const unopened = document.getElementById("unopened");
unopened?.remove();
open().catch((error: unknown) => {
  document.body.replaceChildren(unopened ?? "");
  throw error;
});
