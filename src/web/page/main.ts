import "./styles/table.css";
import "./styles/cards.css";
import "./styles/dialogs.css";

import { Art } from "./art";
import { type Content, unpacked } from "./assets";
import { Engine } from "./engine";
import { GamePage } from "./game_page";
import { chooseLanguage } from "./language";

async function open(): Promise<void> {
  const [module, content] = await Promise.all([
    unpacked("engine").arrayBuffer().then(WebAssembly.compile),
    unpacked("content").json() as Promise<Content>,
  ]);
  chooseLanguage(content);
  const art = new Art(content);
  new GamePage(content, await Engine.open(module, content), art).begin();
  requestAnimationFrame(() => setTimeout(() => art.prepare(), 50));
}

// It says how to open the page, and comes back if this viewer turns out unable to run the game.
const unopened = document.getElementById("unopened");
unopened?.remove();
open().catch((error: unknown) => {
  document.body.replaceChildren(unopened ?? "");
  throw error;
});
