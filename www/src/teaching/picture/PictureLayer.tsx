// Lays the link's picture over the tiles, each showing the part where its home is.
import { useEffect, useMemo, useState } from "preact/hooks";
import { useMarks } from "../../board/layers.js";
import { goal } from "../../state/document.js";
import { complain } from "../../state/notices.js";
import { cropped, FULL_SIDE, load, sourceOf, WHOLE } from "./store.js";

/** Cells up to which a tile's part of a picture can be made out. */
export const MOST_CELLS = 400;

export function PictureLayer({ name, showsLabels }: { name: string; showsLabels: boolean }) {
  const [source, target] = [sourceOf(name), goal.value];
  const shape = target && target.cells.length <= MOST_CELLS ? target : undefined;
  const [image, setImage] = useState<ImageBitmap>();
  useEffect(() => {
    if (!source || !shape) return;
    let isWanted = true;
    load(source)
      .then((loaded) => createImageBitmap(cropped(loaded, shape, WHOLE, FULL_SIDE)))
      .then((bitmap) => isWanted && setImage(bitmap), complain);
    return () => {
      isWanted = false;
      setImage(undefined);
    };
  }, [source, shape?.rows, shape?.cols]);
  const marks = useMemo(
    () => image && shape && { picture: { image, goal: shape.cells, showsLabels } },
    [image, shape, showsLabels],
  );
  useMarks("overlay", marks);
  return null;
}
