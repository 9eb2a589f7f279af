// Whether answers are withheld, as a quiz or a lesson asks until the student has committed to a guess.
import { computed, signal } from "@preact/signals";
import { param } from "./params.js";

export const quiz = param("quiz");

/** Set by a quiz once the guess is in. */
export const isRevealed = signal(false);

/** Set by a lesson for as long as an answer would spoil its task. */
export const isWithheld = signal(false);

export const areAnswersHidden = computed(() => isWithheld.value || (quiz.value === "1" && !isRevealed.value));
