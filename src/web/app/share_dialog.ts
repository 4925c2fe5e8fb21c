// Sends a deck on its way: as a link, a page, a package or a deck file.

import { checkbox, field, folded, note, openDialog } from "../page/dialog";
import { button, element } from "../page/dom";
import { tr } from "../page/language";
import { saveDeck } from "./deck_files";
import type { Entry } from "./library";
import { linkTo, qrCodeOf } from "./links";
import { pageOf, sharingOf } from "./page_writer";
import { attempt, download, statusLine, toolbar } from "./parts";
import { loadDeck, type Workshop } from "./workshop";

function linkParts({ game }: Workshop, title: string, link: string, status: HTMLElement): Node[] {
  const shown = element("input", { type: "text", readonly: true, value: link });
  shown.addEventListener("focus", () => shown.select());
  const copy = async (): Promise<void> => {
    shown.focus(); // Where the clipboard is closed to the page, it is at least selected.
    await navigator.clipboard.writeText(link);
    status.textContent = tr("Copied. Paste it into a message.");
  };
  const ways = [
    button(tr("Copy Link"), () => copy().catch(() => undefined)),
    button(tr("Show Large"), () => openDialog(title, game.send, [qrCodeOf(link)], [], "projector")),
  ];
  if ("share" in navigator)
    ways.push(button(tr("Share…"), () => navigator.share({ url: link }).catch(() => undefined)));
  const advice = note(tr("Send the link, or let pupils scan the code with a camera."));
  return [advice, field(tr("Link"), shown), toolbar(...ways), qrCodeOf(link)];
}

export async function openShareDialog(workshop: Workshop, deck: Entry): Promise<void> {
  const { maker, game } = workshop;
  const { isLearnable, files } = loadDeck(workshop, deck);
  const status = statusLine();
  const linking = element("div", { class: "linking" });
  let homework = false;

  const showLink = async (): Promise<void> => {
    status.textContent = "";
    if (!location.protocol.startsWith("http")) {
      const advice = tr(
        "You get one file to send, which plays in a browser. An iPhone or iPad needs it on a website.",
      );
      return linking.replaceChildren(note(advice));
    }
    const content = sharingOf(workshop, deck, { homework, scorm: false }).link;
    const { text, problem } = await linkTo(maker, content);
    if (problem) linking.replaceChildren(note(problem));
    else linking.replaceChildren(...linkParts(workshop, deck.title, text, status));
  };
  const save = (scorm: boolean): Promise<unknown> =>
    attempt(workshop, tr("Saving"), async (step) => {
      const start = { homework: scorm ? isLearnable : homework, scorm };
      const { doubt, nextStep } = sharingOf(workshop, deck, start);
      const file = await pageOf(workshop, deck, start, step);
      const name = download(workshop, file, `${deck.title}.${scorm ? "zip" : "html"}`);
      status.textContent = [tr("Saved “%1”.", name), nextStep, doubt].join(" ");
    });
  const saveDeckFile = (): Promise<unknown> =>
    attempt(workshop, tr("Saving"), async (step) => {
      status.textContent = tr("Saved “%1”.", await saveDeck(workshop, deck, step));
    });

  const asHomework = checkbox(tr("As homework"), false, (isOn) => {
    homework = isOn;
    void showLink();
  });
  const question = [
    asHomework,
    note(tr("Pupils learn the words in short rounds, and hand in their results.")),
  ];
  const privacy = note(
    tr("Whoever has the file has the pictures and sounds in it, without their metadata."),
  );
  const others = folded(
    tr("Other ways"),
    button(tr("Save for a School Platform (SCORM)"), () => save(true)),
    button(tr("Save as a Deck File"), saveDeckFile),
    note(tr("A deck file opens in any Card Match, to be played and changed.")),
  );
  const savePage = button(tr("Save Page"), () => save(false), undefined, "primary");
  await showLink();
  const body = [...(isLearnable ? question : []), linking, files.length > 0 && privacy, others];
  const dialog = openDialog(tr("Share “%1”", deck.title), game.send, body, [savePage]);
  dialog.querySelector(".dialog-foot")?.before(status);
}
