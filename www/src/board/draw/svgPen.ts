// The board's pen, writing SVG. Only plain attributes are used, which editors and LaTeX's converters all read.
import { escapeMarkup } from "../../ui/escapeMarkup.js";
import { type Box, baselineOf, FONT, type Pen } from "./pen.js";

const rounded = (number: number): number => Math.round(number * 100) / 100;

/** Not every editor knows `#rrggbbaa`. */
function colouring(part: "fill" | "stroke", colour: string): string {
  const opacity = colour.length > 7 ? ` ${part}-opacity="${rounded(Number(`0x${colour.slice(7)}`) / 255)}"` : "";
  return `${part}="${colour.slice(0, 7)}"${opacity}`;
}

const stroking = (colour: string, width: number) => `${colouring("stroke", colour)} stroke-width="${rounded(width)}"`;

const rectangle = ({ x, y, width, height, radius }: Box, paint: string) =>
  `<rect x="${rounded(x)}" y="${rounded(y)}" width="${rounded(width)}" height="${rounded(height)}" rx="${rounded(radius)}" ${paint}/>`;

const shape = (path: string, paint: string) =>
  `<path d="${path.replace(/-?\d+\.\d+(e-?\d+)?/g, (number) => String(rounded(Number(number))))}" ${paint}/>`;

/** Adds an element to `elements` for each stroke. */
export function svgPen(elements: string[]): Pen {
  return {
    fillBox: (box, colour) => elements.push(rectangle(box, colouring("fill", colour))),
    strokeBox: (box, colour, width) => elements.push(rectangle(box, stroking(colour, width))),
    fillPath: (path, colour) => elements.push(shape(path, colouring("fill", colour))),
    strokePath: (path, colour, width, dash) =>
      elements.push(shape(path, stroking(colour, width) + (dash ? ` stroke-dasharray="${rounded(dash)}"` : ""))),
    write(text, lettering) {
      const { x, size, colour, halo } = lettering;
      const place = `x="${rounded(x)}" y="${rounded(baselineOf(lettering))}" font-size="${rounded(size)}"`;
      const coats = [...(halo ? [stroking(halo, size / 3.5)] : []), colouring("fill", colour)];
      for (const paint of coats) elements.push(`<text ${place} ${paint}>${escapeMarkup(text)}</text>`);
    },
  };
}

export function svgFile(title: string, width: number, height: number, elements: string): Blob {
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const style = `fill="none" stroke-linecap="round" stroke-linejoin="round" font-family="${FONT}" font-weight="600" text-anchor="middle"`;
  const lines = [
    `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img" ${size} ${style}>`,
    `<title>${escapeMarkup(title)}</title>`,
    elements,
    "</svg>\n",
  ];
  return new Blob([lines.join("\n")], { type: "image/svg+xml" });
}
