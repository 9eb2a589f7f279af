// The few strokes that a board is drawn with, so that one drawing serves the canvas and SVG.

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
  radius: number;
}

export interface Lettering {
  /** Of the text's centre. */
  x: number;
  y: number;
  size: number;
  colour: string;
  halo?: string;
}

/** A canvas takes a bitmap. SVG takes an address, and crops what is there to this shape. */
export type Image = ImageBitmap | { address: string; width: number; height: number };

export interface Pen {
  fillBox(box: Box, colour: string): void;
  strokeBox(box: Box, colour: string, width: number): void;
  /** `path` is SVG path data. */
  fillPath(path: string, colour: string): void;
  /** `dash` is the length of each dash, and of each gap. */
  strokePath(path: string, colour: string, width: number, dash?: number): void;
  write(text: string, lettering: Lettering): void;
  /** Fills a box with part of an image. A grey one needs white beneath it. */
  fillImage(box: Box, image: Image, part: Omit<Box, "radius">, isGrey?: boolean): void;
}

export const TYPEFACE = "Inter Variable";
export const FONT = `'${TYPEFACE}', Inter, system-ui, sans-serif`;

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export const baselineOf = ({ y, size }: Lettering): number => y + 0.36 * size;

/** Plain rectangles are far quicker than rounded ones, so corners below `leastRadius` are left square. */
export function canvasPen(context: Context, leastRadius = 2.5): Pen {
  context.textAlign = "center";
  context.lineCap = context.lineJoin = "round";
  let fontSize = 0;
  const trace = ({ x, y, width, height, radius }: Box) => {
    context.beginPath();
    context.roundRect(x, y, width, height, radius);
  };
  return {
    fillBox(box, colour) {
      context.fillStyle = colour;
      if (box.radius < leastRadius) return context.fillRect(box.x, box.y, box.width, box.height);
      trace(box);
      context.fill();
    },
    fillImage(box, image, { x, y, width, height }, isGrey) {
      if ("address" in image) return;
      context.save();
      if (isGrey) context.globalCompositeOperation = "luminosity";
      trace(box);
      context.clip();
      context.drawImage(image, x, y, width, height, box.x, box.y, box.width, box.height);
      context.restore();
    },
    strokeBox(box, colour, width) {
      Object.assign(context, { strokeStyle: colour, lineWidth: width });
      trace(box);
      context.stroke();
    },
    fillPath(path, colour) {
      context.fillStyle = colour;
      context.fill(new Path2D(path));
    },
    strokePath(path, colour, width, dash) {
      Object.assign(context, { strokeStyle: colour, lineWidth: width });
      if (dash) context.setLineDash([dash]);
      context.stroke(new Path2D(path));
      if (dash) context.setLineDash([]);
    },
    write(text, lettering) {
      const { x, size, colour, halo } = lettering;
      if (size !== fontSize) context.font = `650 ${size}px ${FONT}`;
      fontSize = size;
      const baseline = baselineOf(lettering);
      if (halo) {
        Object.assign(context, { strokeStyle: halo, lineWidth: size / 3.5 });
        context.strokeText(text, x, baseline);
      }
      context.fillStyle = colour;
      context.fillText(text, x, baseline);
    },
  };
}
