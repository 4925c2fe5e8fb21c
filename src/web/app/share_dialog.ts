// Sends a deck on its way: as a link, a page, a package or a deck file.

import { checkbox, field, folded, note, openDialog, statusLine, toolbar } from "../page/dialog";
import { button, element } from "../page/dom";
import { siteAddress } from "../page/files";
import { tr } from "../page/language";
import { useBook } from "./book_store";
import { saveDeck } from "./deck_files";
import type { Entry } from "./library";
import { linkTo, qrCodeOf } from "./links";
import { pageOf, sharingOf } from "./page_writer";
import { ask, attempt, download } from "./parts";
import type { Start } from "./types";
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

function assignmentFields({ maker }: Workshop, start: Start): HTMLElement {
  const [value, max] = maker.limits.newPerDay;
  const message = element("input", { maxlength: maker.limits.message, dir: "auto" });
  const due = element("input", { type: "date" });
  const count = element("input", { type: "number", min: 1, max, value });
  const fields = folded(
    tr("Message, due date and pace"),
    field(tr("Message to pupils"), message),
    field(tr("Due"), due),
    field(tr("New words a day"), count),
  );
  fields.addEventListener("input", () =>
    Object.assign(start, {
      message: message.value,
      due: due.value,
      newPerDay: count.valueAsNumber,
    }),
  );
  return fields;
}

export async function openShareDialog(workshop: Workshop, deck: Entry): Promise<void> {
  const { maker, game } = workshop;
  const { isLearnable, files } = loadDeck(workshop, deck);
  const status = statusLine();
  const linking = element("div", { class: "linking" });
  const start: Start = { homework: false };
  const asGame: Start = {};
  const chosen = (): Start => (start.homework ? start : asGame);
  const enterInBook = (): unknown =>
    start.homework &&
    attempt(workshop, tr("Class Book"), () => useBook(workshop, { due: start.due ?? "" }, deck));

  const showLink = async (): Promise<void> => {
    status.textContent = "";
    const asFile = tr(
      "You get one file to send, which plays in a browser. An iPhone or iPad needs it on a website.",
    );
    const link = siteAddress() && (await linkTo(maker, sharingOf(workshop, deck, chosen()).link));
    if (link && !link.problem)
      linking.replaceChildren(...linkParts(workshop, deck.title, link.text, status));
    else linking.replaceChildren(note(link ? `${link.problem} ${asFile}` : asFile));
    savePage.classList.toggle("primary", !linking.querySelector("input"));
  };
  const save = (options: Start): Promise<unknown> =>
    attempt(workshop, tr("Saving"), async (step) => {
      const { title, nextStep } = sharingOf(workshop, deck, options);
      const file = await pageOf(workshop, deck, options, step);
      if (!options.scorm) await enterInBook();
      const saved = download(workshop, file, `${title}.${options.scorm ? "zip" : "html"}`);
      status.textContent = `${saved} ${nextStep}`;
    });
  const savePackage = async (): Promise<void> => {
    const options = { ...chosen(), scorm: true };
    const { parts, inParts } = sharingOf(workshop, deck, options);
    const names = Array.from({ length: parts }, (_, index) =>
      tr("Save Part %1", String(index + 1)),
    );
    const part = parts > 1 ? 1 + (await ask(workshop, deck.title, inParts, names)) : 1;
    if (part > 0) await save({ ...options, part });
  };
  const saveDeckFile = (): Promise<unknown> =>
    attempt(workshop, tr("Saving"), async (step) => {
      status.textContent = await saveDeck(workshop, deck, step);
    });

  const assignment = assignmentFields(workshop, start);
  assignment.hidden = true;
  assignment.addEventListener("input", showLink);
  const flag = (label: string, key: "faceUp" | "simple"): Node =>
    checkbox(label, false, (isOn) => Object.assign(asGame, { [key]: isOn }));
  const gentler = folded(
    tr("For a gentle game"),
    flag(tr("Face up: no memory needed"), "faceUp"),
    flag(tr("Simple mode"), "simple"),
  );
  gentler.addEventListener("change", showLink);
  const asHomework = checkbox(tr("As homework"), false, (isOn) => {
    start.homework = isOn;
    assignment.hidden = !isOn;
    gentler.hidden = isOn;
    void showLink();
  });
  const question = [
    asHomework,
    note(tr("Pupils learn the words in short rounds, and hand in their results.")),
    assignment,
  ];
  const privacy = note(
    tr("Whoever has the file has the pictures and sounds in it, without their metadata."),
  );
  const others = folded(
    tr("Other ways"),
    button(tr("Save for a School Platform (SCORM)"), savePackage),
    button(tr("Save as a Deck File"), saveDeckFile),
    note(tr("A deck file opens in any Card Match, to be played and changed.")),
  );
  const savePage = button(tr("Save Page"), () => save(chosen()));
  await showLink();
  const body = [
    ...(isLearnable ? question : []),
    linking,
    files.length > 0 && privacy,
    gentler,
    others,
  ];
  const dialog = openDialog(tr("Share “%1”", deck.title), game.send, body, [savePage]);
  dialog.querySelector(".dialog-foot")?.before(status);
  // A link may have been scanned from the screen, with no button pressed.
  dialog.addEventListener("close", () => linking.querySelector("input") && enterInBook());
}
