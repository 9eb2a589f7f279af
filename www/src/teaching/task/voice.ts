// Speech by the device's own voices. A network voice would send the text away, so none is ever used.
import { bestLanguage, language } from "../../engine/words.js";

export const speech: SpeechSynthesis | undefined = globalThis.speechSynthesis;

/** Apple lists its joke voices and its oldest ones first. */
const isOdd = ({ voiceURI }: SpeechSynthesisVoice) => /eloquence|speech\.synthesis\.voice/.test(voiceURI);

const meritOf = (voice: SpeechSynthesisVoice): number =>
  (isOdd(voice) ? 0 : 4) + (voice.default ? 2 : 0) + (voice.lang.replace("_", "-") === navigator.language ? 1 : 0);

/** The best local voice in the page's language. Voices may arrive late, with the event `voiceschanged`. */
export const localVoice = (): SpeechSynthesisVoice | undefined =>
  speech
    ?.getVoices()
    .filter((voice) => voice.localService && bestLanguage([language()], [voice.lang]))
    .sort((a, b) => meritOf(b) - meritOf(a))[0];

/** Queues each text by itself, since a long utterance can stall. */
export function speak(texts: string[], onFail: () => void): void {
  const voice = localVoice();
  if (!voice) {
    onFail();
    return;
  }
  for (const text of texts) {
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang });
    utterance.onerror = ({ error }) => error !== "canceled" && error !== "interrupted" && onFail();
    speech?.speak(utterance);
  }
}
