// This tab's own photo, and the copy of it that is sent.
import { computed } from "@preact/signals";
import { type Fields, OWN } from "../engine/link.js";
import { fields, puzzleFields } from "./fields.js";
import { Stored, textOf } from "./stored.js";

/** The photo's code at full size, and that of the small copy for a link. */
export const photo = new Stored("sessionStorage", "slidelab-picture", ({ full, small }) => ({
  full: textOf(full),
  small: textOf(small),
}));

export const hasOwnPhoto = computed(() => puzzleFields.value.picture === OWN && photo.value.small !== "");

/**
 * What goes with the board on screen wherever it is sent. It names a language only if the opened link did, so that each
 * reader otherwise gets their own.
 */
export const sentFields = computed((): Fields => {
  const { picture } = puzzleFields.value;
  return {
    ...puzzleFields.value,
    picture: picture === OWN ? photo.value.small || undefined : picture,
    lang: fields.value.lang,
  };
});
