// The picture that a link's `picture` names: one drawn here, this tab's own photo, or a small copy in the link itself.
import { refusal } from "../../engine/instance.js";
import { OWN } from "../../engine/link.js";
import { photo } from "../../state/photo.js";
import { codeOf, dataOf } from "./codes.js";

/** Pixels along the longer side. */
const FULL_SIDE = 1200;
const SMALL_SIDE = 192;

/** The photo is drawn afresh, which drops its metadata: place, time and camera. */
export function keepPhoto(draw: (side: number) => HTMLCanvasElement): void {
  const code = (side: number, quality: number) => codeOf(draw(side).toDataURL("image/jpeg", quality));
  photo.value = { full: code(FULL_SIDE, 0.85), small: code(SMALL_SIDE, 0.6) };
}

/** A drawing's name or a code; empty for somebody else's photo that the link does not carry. */
export const sourceOf = (name: string): string =>
  name === OWN || name === photo.value.small ? photo.value.full : name;

export type Picture = ImageBitmap | HTMLImageElement;

/** Takes a file, or what `sourceOf` gives. */
export async function load(source: Blob | string): Promise<Picture> {
  try {
    if (typeof source !== "string") return await createImageBitmap(source);
    const image = Object.assign(new Image(), { src: dataOf(source) });
    return await image.decode().then(() => image);
  } catch {
    throw refusal("input", typeof source === "string" ? "picture-link-unreadable" : "picture-file-unreadable");
  }
}

/** How far a picture is enlarged, and where the view lies in it, from 0 to 1. */
interface Crop {
  zoom: number;
  x: number;
  y: number;
}

export const WHOLE: Crop = { zoom: 1, x: 0.5, y: 0.5 };

/** The crop in a board's shape, with `side` pixels along its longer side. */
export function cropped(image: Picture, shape: { rows: number; cols: number }, crop: Crop, side: number) {
  const unit = side / Math.max(shape.rows, shape.cols);
  const [width, height] = [Math.ceil(shape.cols * unit), Math.ceil(shape.rows * unit)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const scale = crop.zoom * Math.max(width / image.width, height / image.height);
  const [across, down] = [image.width * scale, image.height * scale];
  // Its pixels are read back, which is slow from a graphics card.
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (context) Object.assign(context, { fillStyle: "#fff", imageSmoothingQuality: "high" });
  context?.fillRect(0, 0, width, height);
  context?.drawImage(image, (width - across) * crop.x, (height - down) * crop.y, across, down);
  return canvas;
}

/** What `sourceOf` gives, as a canvas lays it over a board. */
export const bitmapOf = async (source: string, shape: { rows: number; cols: number }): Promise<ImageBitmap> =>
  createImageBitmap(cropped(await load(source), shape, WHOLE, FULL_SIDE));
