// Creates the parts of the page, and hands each view to them.

import { Announcer } from "./announcer";
import type { AppLoader } from "./app_loader";
import type { Art } from "./art";
import { Bars } from "./bars";
import { Board } from "./board";
import { element, setAttribute } from "./dom";
import { Driver } from "./driver";
import type { Engine } from "./engine";
import { ownerOf } from "./hand_in";
import { Homework } from "./homework";
import { listenToInput } from "./input";
import { tr } from "./language";
import { openNewGame } from "./new_game";
import { Notices } from "./notices";
import { Result } from "./result";
import { Platform } from "./scorm";
import { applyLooks, openSettings } from "./settings";
import { Sounds } from "./sounds";
import { Speaker } from "./speaker";
import { Store } from "./store";
import type { Content, Game, Send, Settings, View } from "./types";
import { listenToZoom } from "./zoom";

export class GamePage {
  readonly handsIn: boolean;
  private readonly driver: Driver;
  private readonly send: Send = (request) => this.driver.send(request);
  private readonly announcer = new Announcer();
  private readonly notices = new Notices();
  private readonly result = new Result();
  private readonly speaker = new Speaker(this.send, this.notices.tell);
  private readonly board: Board;
  private readonly bars: Bars;
  private readonly sounds: Sounds;
  private readonly store: Store;
  private readonly platform: Platform | undefined;
  private readonly homework: Homework | undefined;
  private chosen: Settings;
  private view!: View;

  constructor(
    private readonly content: Content,
    private readonly engine: Engine,
    private readonly art: Art,
    private readonly app?: AppLoader,
  ) {
    const { send } = this;
    const { tell } = this.notices;
    this.driver = new Driver(engine, (view) => this.show(view));
    this.board = new Board(art, engine, send);
    this.store = new Store(content.id, tell);
    this.platform = content.start.scorm ? Platform.find(this.store, tell) : undefined;
    if (content.start.homework) {
      this.homework = new Homework(content, engine, this.store, this.platform, send, tell);
    }
    this.handsIn = this.homework !== undefined && !this.platform;
    const change = (changes: Settings): void => this.change(changes);
    this.bars = new Bars(
      send,
      {
        newGame: () => openNewGame(engine, this.view.pace, art, change, send),
        myDecks: app?.openLibrary,
        settings: () =>
          openSettings(this.settings(), this.view.pace, engine.ask("menu").wayOut, change, send),
      },
      this.homework?.tools(),
    );
    this.sounds = new Sounds(engine);
    this.chosen = this.store.readSettings();
  }

  begin(): void {
    const { bars, board, send } = this;
    applyLooks(this.settings());
    const parts = [
      bars.title,
      element("p", { class: "spoken" }, tr("Tab to the board, then use the arrow keys.")),
      this.notices.strip,
      this.homework?.strip ?? bars.seats,
      board.area,
      bars.remark,
      this.result.panel,
      bars.counters,
      bars.advice,
      bars.tools,
    ];
    document.body.prepend(element("main", { class: "game" }, ...parts, this.announcer.region));
    const stored = this.store.read("games");
    send({ do: "begin", stored, settings: this.settings(), ...board.measure() });

    const hide = (isOn: boolean): void => {
      if (isOn) this.speaker.stop();
      send({ do: "hidden", isOn });
    };
    document.addEventListener("visibilitychange", () => hide(document.hidden));
    addEventListener("pagehide", () => hide(true));
    addEventListener("pageshow", ({ persisted }) => persisted && hide(document.hidden));
    if (document.hidden) hide(true);
    addEventListener("error", ({ error }) => {
      if (error instanceof WebAssembly.RuntimeError)
        this.notices.tell(
          "engine",
          tr("The game has stopped. Reload the page to go on from the last guess."),
        );
    });
    this.store.followOtherTabs((text) => send({ do: "load", stored: text }));
    if (this.content.decks.some(({ voices }) => voices?.some((voice) => voice.readAloud)))
      this.speaker.prepareVoices();
    listenToInput(send, () => this.view);
    listenToZoom();
    // A browser allows it only within a gesture. An iPhone and some frames never do.
    addEventListener("pointerup", () => {
      const canFill = document.fullscreenEnabled && !document.fullscreenElement;
      if (canFill && this.view.isSimple && !this.view.hasDialog)
        document.documentElement.requestFullscreen().catch(() => undefined);
    });
    this.homework?.begin();
    this.app?.begin(this.forApp());
  }

  private forApp(): Game {
    const { art, store, send } = this;
    return {
      send,
      tell: this.notices.tell,
      takesDecks: () => !this.view.isSimple && !this.homework,
      picture: (name) => art.picture(name),
      drawing: (name) => art.shippedDrawing(name),
      ownerOf: (result) => ownerOf(result, this.engine),
      restoreRounds: (owner) => store.restoreRounds(owner),
      storage: () => store.everything(),
      restore: (key, stored) => {
        if (key === store.key("games")) send({ do: "restore", stored });
        else store.restore(key, stored);
        if (key === store.key("settings")) this.change({});
      },
    };
  }

  /** What the player has chosen, over what the page was shared with. */
  private settings(): Settings {
    return { ...this.content.start, ...this.chosen };
  }

  private change(changes: Settings): void {
    // Another tab may have changed others meanwhile.
    this.chosen = { ...this.chosen, ...this.store.readSettings(), ...changes };
    this.store.writeSettings(this.chosen);
    if (!this.chosen.silent) this.notices.tell("muted");
    applyLooks(this.settings());
    if (changes.simple === false && document.fullscreenElement) void document.exitFullscreen();
    this.send({ do: "settings", settings: this.settings() });
  }

  private show(view: View): void {
    this.view = view;
    setAttribute(document.body, "data-keys", view.marksFocus);
    setAttribute(document.body, "data-scans", view.scans);
    document.body.style.setProperty("--dwell", `${view.pace.dwell}ms`);
    this.announcer.show(view);
    this.bars.show(view);
    this.board.show(view, this.settings().showNames === true);
    this.result.show(view);
    const { kind, index } = view.focus;
    if (view.movesFocus)
      (kind === "card" ? this.board.card(index) : this.result.button(index))?.focus();
    if (view.dealt) this.notices.forgetDismissed();
    this.sound(view);
    this.store.setAside("games", view.loadError);
    if (view.store) this.store.write("games", view.store);
    if (view.learning) this.homework?.keep(view.learning);
    if (view.isWon && !this.homework)
      this.platform?.report({ digest: "", score: 100, isComplete: true });
    if (view.isWon) this.platform?.resend();
    if (view.handsIn) this.homework?.handIn();
    if (view.leavesSimpleMode) this.change({ simple: false });
  }

  private sound({ effect, utterance, dealt }: View): void {
    const { tell } = this.notices;
    if (dealt) for (const cause of ["muted", "sound"]) tell(cause);
    if (dealt || this.chosen.silent) this.speaker.stop();
    if (this.chosen.silent) {
      if (utterance) tell("muted", tr("These cards have sounds. Switch them on in Settings."));
      return;
    }
    if (effect !== undefined) this.sounds.play(effect);
    if (utterance) this.speaker.play(utterance);
  }
}
