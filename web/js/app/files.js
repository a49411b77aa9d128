// What people bring: a file, by a button or dropped on the page, or a paste anywhere.

import { goTo, here, revealBoard } from "../core/here.js";
import { whenReady } from "../core/reading.js";
import { readPicture } from "../game/picture.js";
import { followLinkIn, openText, revealText, selectText } from "../panels/text-box.js";
import { play } from "../play/play.js";
import { solver } from "../solver/solver.js";
import { byId, isTyping, onClick } from "../ui/dom.js";
import { toast, warn } from "../ui/notices.js";
import { decodePicture } from "../ui/pixels.js";
import { TEXT_LIMIT, TOO_LONG } from "../ui/text-field.js";
import { addBackup, BACKUP_LIMIT, isBackup, saveBackup } from "./backup.js";

/** The place that takes what is brought. Play holds only levels, so it passes boards to the Solver. */
const receiver = () => (here() === play ? solver : here());

/** @type {(place: Place, text: string, name?: string) => void} */
function bringText(place, text, name = "That text") {
  if (isBackup(text)) return addBackup(text, name);
  if (text.length > TEXT_LIMIT) return warn(`${name} ${TOO_LONG}`);
  if (followLinkIn(text)) return revealBoard(here());
  // A text box knows only one kind of line end.
  openText(place, text.replace(/\r\n?/g, "\n"));
  goTo(place);
  if (place.reading?.error) revealText();
  else revealBoard(place);
}

/** @type {(place: Place, file: File) => Promise<void>} */
async function bringTextFile(place, file) {
  // A backup may be longer than any board.
  const start = await file.slice(0, 100).text();
  if (isBackup(start) && file.size <= BACKUP_LIMIT) return addBackup(await file.text(), file.name);
  if (file.size > TEXT_LIMIT) return warn(`${file.name} ${TOO_LONG}`);
  const decoded = (await whenReady).decode(new Uint8Array(await file.arrayBuffer()));
  if ("error" in decoded) warn(`${file.name}: ${decoded.error.message}`);
  else bringText(place, decoded.text, file.name);
}

/** @param {File | undefined} file */
function bringFile(file) {
  if (!file) return;
  const place = receiver();
  if (file.type.startsWith("image/")) {
    goTo(place);
    decodePicture(file).then((pixels) => readPicture(place, pixels), warn);
  } else {
    bringTextFile(place, file).catch(() => warn(`${file.name} could not be read. Is it a folder?`));
  }
}

/** Where the browser will not show the clipboard, the person pastes into the box themselves. */
async function askForPaste() {
  const [item] = (await navigator.clipboard?.read?.().catch(() => [])) ?? [];
  const type =
    item?.types.find((type) => type === "text/plain") ?? item?.types.find((type) => type.startsWith("image/"));
  if (type) return bringFile(new File([await item.getType(type)], "The clipboard", { type }));
  selectText();
  toast("Paste your board into this box.");
}

/** @param {ClipboardEvent} event */
function onPaste(event) {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  // A spreadsheet's cells come with a picture of themselves, so text goes first.
  const file = text.trim() ? undefined : event.clipboardData?.files[0];
  if (file) bringFile(file);
  else if (isBackup(text) || (text.trim() && !isTyping(event))) bringText(receiver(), text);
  else if (event.target !== byId("text") || !followLinkIn(text)) return;
  event.preventDefault();
}

/** @param {DragEvent} event */
function onDrag(event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.toggle("dropping", event.type === "dragover");
  if (event.type === "drop") bringFile(event.dataTransfer.files[0]);
}

export function startFiles() {
  onClick("paste", askForPaste);
  for (const [buttonId, inputId] of Object.entries({ open: "file", picture: "picture-file" })) {
    const input = byId(inputId, HTMLInputElement);
    onClick(buttonId, () => input.click());
    input.addEventListener("change", () => {
      bringFile(input.files?.[0]);
      input.value = "";
    });
  }
  for (const button of document.querySelectorAll(".save-backup")) button.addEventListener("click", saveBackup);
  for (const button of document.querySelectorAll(".add-backup"))
    button.addEventListener("click", () => byId("file").click());
  addEventListener("paste", onPaste);
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) addEventListener(type, onDrag);
}
