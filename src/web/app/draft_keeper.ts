// Stores the maker's draft as it grows, and makes a deck of it in the end.

import { tr } from "../page/language";
import { hexOf } from "./bytes";
import { type Entry, isDeck } from "./library";
import { ask } from "./parts";
import type { Keeping } from "./types";
import { keepDeck, type Workshop } from "./workshop";

/** A longer draft is stored only at a pause in typing, of so many milliseconds. */
const [mostRowsAtOnce, pause] = [300, 400];

export class DraftKeeper {
  /** Each editor has its own, so that two tabs never write over each other. */
  private readonly key = `draft ${hexOf(crypto.getRandomValues(new Uint8Array(8)).buffer)}`;
  private timer = 0;

  /** It goes on `from` a deck or a draft, if any. */
  constructor(
    private readonly workshop: Workshop,
    private readonly from?: Entry,
  ) {}

  noteChange(rows: number): void {
    clearTimeout(this.timer);
    if (rows > mostRowsAtOnce) this.timer = setTimeout(() => this.store(), pause);
    else this.store();
  }

  readonly flush = (): void => {
    if (this.timer) this.store();
  };

  /** Asks what has to be asked. Nothing if the user would rather go on editing. */
  async keep(keeping: Keeping): Promise<Entry | undefined> {
    const { workshop } = this;
    const { deck, askToLeaveOut, askToReplace } = keeping;
    const answer = async (question: string, ...answers: string[]): Promise<number> =>
      question ? ask(workshop, deck.title, question, answers) : 0;
    if ((await answer(askToLeaveOut, tr("Keep the Rest"))) < 0) return undefined;
    const way = await answer(askToReplace, tr("Replace It"), tr("Keep as a New Deck"));
    if (way < 0) return undefined;
    this.flush();
    const replaces = keeping.replaces && way === 0;
    return keepDeck(workshop, deck, { replaces, isTitled: true, supersedes: this.isEarlierState });
  }

  /** The draft that it went on from is none if another tab has changed that since. */
  private readonly isEarlierState = (entry: Entry): boolean =>
    entry.key === this.key ||
    (!isDeck(entry) && entry.key === this.from?.key && entry.text === this.from.text);

  private store(): void {
    clearTimeout(this.timer);
    this.timer = 0;
    const { hasWork, ...draft } = this.workshop.maker.ask("draft");
    const entry = { ...draft, key: this.key, changed: Date.now(), isCopied: false };
    void this.workshop.library.change((entries) => [
      ...entries.filter((each) => !this.isEarlierState(each)),
      ...(hasWork ? [entry] : []),
    ]);
  }
}
