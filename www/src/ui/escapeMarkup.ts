const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/**
 * Text for an element or a double-quoted attribute of HTML or SVG. What XML forbids even as an entity becomes �,
 * and what cannot be seen is spelt out, so that it passes through a terminal.
 */
export const escapeMarkup = (text: string): string =>
  text
    .replace(/[&<>"\p{Cc}\p{Cs}\ufffe\uffff]/gu, (mark) => ENTITIES[mark] ?? "\ufffd")
    .replace(/[\p{Cf}\p{Zl}\p{Zp}]/gu, (mark) => `&#${mark.codePointAt(0)};`);
