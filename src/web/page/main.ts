import "./styles/table.css";
import "./styles/cards.css";
import "./styles/dialogs.css";

import { AppLoader } from "./app_loader";
import { Art } from "./art";
import { Engine } from "./engine";
import { GamePage } from "./game_page";
import { translateShippedDecks, useCatalogs } from "./language";

window.openGame = async (content, module): Promise<void> => {
  useCatalogs(content.catalogs);
  translateShippedDecks(content);
  const app = document.getElementById("app") ? new AppLoader(content) : undefined;
  await app?.prepare();
  const engine = new Engine(content);
  const art = new Art();
  const page = new GamePage(content, engine, art, app); // While the module compiles.
  await engine.open(await module, page.handsIn);
  document.documentElement.hidden = false;
  page.begin();
  // The first frame waits for no picture.
  requestAnimationFrame(() => requestAnimationFrame(() => art.prepare()));
  if (document.querySelector("link[rel=manifest]"))
    navigator.serviceWorker?.register("card-match-worker.js").catch(() => undefined);
};
