// Shows the link's picture, and takes a dropped photo. The code for either is fetched when it is first needed.
import { signal } from "@preact/signals";
import { isBorrowed } from "../../state/activity.js";
import { puzzleFields } from "../../state/fields.js";
import { lazy } from "../../ui/lazy.js";
import { useTransfers } from "../transfers.js";

const PictureLayer = lazy(async () => (await import("./PictureLayer.js")).PictureLayer);
const PictureDialog = lazy(async () => (await import("./PictureDialog.js")).PictureDialog);

/** The open dialog, with the photo that opened it. */
const choosing = signal<{ file?: File } | undefined>(undefined);

export function choosePicture(file?: File): void {
  choosing.value = { file };
}

function takePhoto(data: DataTransfer, { type }: Event): boolean {
  // An SVG is text, and a saved figure holds its link.
  const file = [...data.files].find(({ type }) => /^image\/(?!svg)/.test(type));
  // A spreadsheet copies a picture of its cells along with their text.
  if (!file || isBorrowed.peek() || (type === "paste" && /[\t\n]/.test(data.getData("text/plain")))) return false;
  choosePicture(file);
  return true;
}

export function Pictures() {
  useTransfers(takePhoto);
  const { picture: name, numbers = false } = puzzleFields.value;
  const close = () => {
    choosing.value = undefined;
  };
  return (
    <>
      {name && <PictureLayer name={name} showsLabels={numbers} />}
      {choosing.value && <PictureDialog offered={choosing.value.file} onClose={close} />}
    </>
  );
}
