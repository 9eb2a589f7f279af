// Whether answers are withheld, as in a lesson, or in a quiz until the student has committed to a guess.
import { computed, signal } from "@preact/signals";
import { param } from "./params.js";

export const quiz = param("quiz");

/** Set by a quiz once the guess is in. */
export const isRevealed = signal(false);

/** A lesson shows for itself whatever its step can spare. */
export const lesson = param("lesson");

export const areAnswersHidden = computed(() => lesson.value !== undefined || (quiz.value === "1" && !isRevealed.value));
