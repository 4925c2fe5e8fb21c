// Creates the parts of the page and connects them.

import {
  hasTabbedToTools,
  listenToDigits,
  listenToKeyboardUse,
  listenToLeavingSimpleMode,
  listenToRestingPointer,
  listenToShortcuts,
  listenToSwitch,
  listenToWayBack,
} from "./access";
import type { Art } from "./art";
import type { Content } from "./assets";
import { Bars } from "./bars";
import { Board } from "./board";
import { hasDialog } from "./dialog";
import { element } from "./dom";
import { Driver } from "./driver";
import type { Engine, Send, Settings, View } from "./engine";
import { Homework } from "./homework";
import { tr } from "./language";
import { openNewGame } from "./new_game";
import { Result } from "./result";
import { Platform } from "./scorm";
import { applyLooks, openSettings } from "./settings";
import { Sounds } from "./sounds";
import { Speaker } from "./speaker";
import { Store } from "./store";

export class GamePage {
  private readonly driver: Driver;
  private readonly send: Send = (request) => this.driver.send(request);
  private readonly board: Board;
  private readonly bars: Bars;
  private readonly result: Result;
  private readonly sounds: Sounds;
  private readonly speaker = new Speaker(this.send, (notice) => this.bars.tell(notice));
  private readonly store: Store;
  private readonly platform: Platform | undefined;
  private readonly homework: Homework | undefined;
  private readonly followRestingPointer = listenToRestingPointer(() => this.pace);
  private wantsFocus = false;
  private chosen: Settings;
  private pace: View["pace"] | undefined;

  constructor(
    private readonly content: Content,
    engine: Engine,
    art: Art,
  ) {
    const { send } = this;
    this.driver = new Driver(engine, (view) => this.show(view));
    this.board = new Board(art, send, (callouts) => engine.placeCallouts(callouts));
    const tell = (notice: string): void => this.bars.tell(notice);
    this.store = new Store(content.id, tell);
    this.platform = content.start.scorm ? Platform.find() : undefined;
    if (content.start.homework) {
      const title = content.decks[0]?.title ?? "";
      this.homework = new Homework(title, engine, this.store, this.platform, send, tell);
    }
    this.bars = new Bars(
      send,
      {
        newGame: () => openNewGame(engine.menu(), art, send),
        settings: () =>
          this.pace &&
          openSettings(this.settings(), this.pace, (changes) => this.change(changes), send),
      },
      this.homework?.tools(),
    );
    this.result = new Result(
      send,
      () => this.board.focus(),
      () => this.homework?.handInButtons() ?? [],
    );
    this.sounds = new Sounds(engine);
    this.chosen = this.store.readSettings();
  }

  begin(): void {
    const { bars, board, send } = this;
    applyLooks(this.settings());
    const parts = [
      bars.title,
      bars.notice,
      bars.seats,
      board.area,
      bars.remark,
      this.result.panel,
      bars.counters,
      bars.advice,
      bars.tools,
    ];
    document.body.prepend(element("main", { class: "game" }, ...parts, bars.speech));
    send({
      do: "begin",
      stored: this.store.read("games"),
      settings: this.settings(),
      ...board.measure(),
    });

    const pause = (isLeaving: boolean): void => {
      const paused = isLeaving || document.hidden || hasDialog();
      if (paused) this.speaker.stop();
      send({ do: "pause", paused });
    };
    document.addEventListener("visibilitychange", () => pause(false));
    addEventListener("pagehide", () => pause(true));
    addEventListener("pageshow", () => pause(false));
    if (document.hidden) pause(false);
    addEventListener("error", ({ error }) => {
      if (error instanceof WebAssembly.RuntimeError)
        bars.tell(tr("The game has stopped. Reload the page to go on from the last guess."));
    });
    this.store.followOtherTabs((stored) => send({ do: "load", stored }));
    if (this.content.decks.some(({ voices }) => voices.some((voice) => voice.readAloud)))
      this.speaker.prepareVoices();
    listenToSwitch(() => this.pace, send);
    listenToKeyboardUse();
    listenToWayBack(() => board.focus());
    listenToShortcuts(board.area, send);
    listenToDigits((digit) => {
      if (!this.settings().showNumbers || document.querySelector("[data-won]")) return;
      board.focus();
      send({ do: "digit", digit });
    });
    listenToLeavingSimpleMode(
      () => this.pace,
      () => this.change({ simple: false }),
    );
    this.homework?.begin();
  }

  /** What the player has chosen, over what the page was shared with. */
  private settings(): Settings {
    return { ...this.content.start, ...this.chosen };
  }

  private change(changes: Settings): void {
    // Another tab may have changed others meanwhile.
    this.chosen = { ...this.chosen, ...this.store.readSettings(), ...changes };
    this.wantsFocus ||= changes.simple !== undefined;
    this.store.writeSettings(this.chosen);
    applyLooks(this.settings());
    this.send({ do: "settings", settings: this.settings() });
  }

  private show(view: View): void {
    this.pace = view.pace;
    this.bars.show(view); // First, since moving the board's focus lays out the page.
    this.board.show(view);
    this.result.show(view);
    this.followRestingPointer();
    this.wantsFocus ||=
      view.dealt !== undefined ||
      view.gaveHint ||
      (view.lit.cards.length > 0 && !hasTabbedToTools());
    if (this.wantsFocus && !hasDialog()) {
      this.wantsFocus = false;
      this.board.focus();
    }
    this.sound(view);
    this.store.setAside("games", view.trouble);
    if (view.store) this.store.write("games", view.store);
    if (view.learning) this.homework?.keep(view.learning);
    if (view.isWon && !this.homework)
      this.platform?.report({ digest: "", score: 100, isComplete: true });
  }

  private sound({ effect, utterance, dealt }: View): void {
    if (dealt || this.chosen.silent) this.speaker.stop();
    if (this.chosen.silent) {
      if (utterance) this.bars.tell(tr("These cards have sounds. Switch them on in Settings."));
      return;
    }
    if (effect !== undefined) this.sounds.play(effect);
    if (utterance) this.speaker.play(utterance);
  }
}
