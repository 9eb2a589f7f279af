export { areAnswersHidden, isRevealed, lesson, quiz } from "./activity.js";
