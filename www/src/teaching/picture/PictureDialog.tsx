// Picks a picture for the tiles, and crops a photo.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { boardKind } from "../../board/kind.js";
import type { Layout } from "../../engine/instance.js";
import { goal } from "../../state/document.js";
import { complain } from "../../state/notices.js";
import { params, setParams } from "../../state/params.js";
import { Dialog } from "../../ui/Dialog.js";
import { Tick } from "../fields.js";
import { MOST_CELLS } from "./PictureLayer.js";
import { cropped, DRAWN, keepPhoto, load, OWN, type Picture, photo, sourceOf, WHOLE } from "./store.js";
import "./picture.css";

export function PictureDialog({ offered, onClose }: { offered: File | undefined; onClose(): void }) {
  const [image, setImage] = useState<Picture>();
  const take = (file: File | undefined) => void (file && load(file).then(setImage, complain));
  useEffect(() => take(offered), [offered]);
  const shape = goal.value;
  return (
    <Dialog title="Picture" onClose={onClose}>
      {!shape || !boardKind(shape).drawing.takesPictures || shape.cells.length > MOST_CELLS ? (
        <p>A picture needs a board of tiles, with at most {MOST_CELLS} cells.</p>
      ) : image ? (
        <Cropping image={image} shape={shape} onDone={() => setImage(undefined)} />
      ) : (
        <Choosing onPhoto={take} onDone={onClose} />
      )}
    </Dialog>
  );
}

function Choosing({ onPhoto, onDone }: { onPhoto(file: File | undefined): void; onDone(): void }) {
  const { picture, numbers } = Object.fromEntries(params.value);
  const { full, small } = photo.value;
  const chosen = picture === small ? OWN : picture;
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <div class="pictures">
        {[...DRAWN.keys(), ...(full ? [OWN] : [])].map((name) => (
          <Choice key={name} name={name} isChosen={name === chosen} />
        ))}
        <button type="button" onClick={() => input.current?.click()}>
          Use a photo…
        </button>
        <input
          ref={input}
          type="file"
          accept="image/*"
          hidden
          onChange={({ currentTarget }) => onPhoto(currentTarget.files?.[0])}
        />
      </div>
      {picture && (
        <div class="stack">
          <Tick
            label="Show the numbers on top"
            value={numbers === "1"}
            onChange={(isOn) => setParams({ numbers: isOn ? "1" : undefined })}
          />
          {chosen === OWN && (
            <Tick
              label="Put a small copy in the link, without the photo's place, time or camera"
              value={picture !== OWN}
              onChange={(isOn) => setParams({ picture: isOn ? small : OWN })}
            />
          )}
          <p class="note">The oldest trick: swap two pieces of a solvable board, and share it as a challenge.</p>
        </div>
      )}
      <div class="row">
        <button type="button" class="primary" onClick={onDone}>
          Done
        </button>
        {picture && (
          <button type="button" onClick={() => setParams({ picture: undefined, numbers: undefined })}>
            No picture
          </button>
        )}
      </div>
    </>
  );
}

function Choice({ name, isChosen }: { name: string; isChosen: boolean }) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    load(sourceOf(name)).then(
      (image) => button.current?.replaceChildren(cropped(image, { rows: 1, cols: 1 }, WHOLE, 240)),
      complain,
    );
  }, [name]);
  const label = name === OWN ? "Your photo" : `A ${name}`;
  return (
    <button
      ref={button}
      type="button"
      aria-label={label}
      aria-pressed={isChosen}
      onClick={() => setParams({ picture: name })}
    />
  );
}

const SLIDERS = [
  ["zoom", "Zoom", 1, 4],
  ["x", "Across", 0, 1],
  ["y", "Down", 0, 1],
] as const;

function Cropping({ image, shape, onDone }: { image: Picture; shape: Layout; onDone(): void }) {
  const [crop, setCrop] = useState(WHOLE);
  const view = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => view.current?.replaceChildren(cropped(image, shape, crop, 600)), [image, crop]);

  function drag({ buttons, movementX, movementY }: PointerEvent): void {
    if (buttons !== 1 || !view.current) return;
    const { clientWidth: width, clientHeight: height } = view.current;
    const scale = crop.zoom * Math.max(width / image.width, height / image.height);
    const moved = (share: number, by: number, spare: number) =>
      Math.min(1, Math.max(0, share - by / Math.max(1, spare)));
    const [spareX, spareY] = [image.width * scale - width, image.height * scale - height];
    setCrop(({ zoom, x, y }) => ({ zoom, x: moved(x, movementX, spareX), y: moved(y, movementY, spareY) }));
  }

  function use(): void {
    keepPhoto((side) => cropped(image, shape, crop, side));
    setParams({ picture: OWN });
    onDone();
  }

  return (
    <>
      <div ref={view} class="crop" style={{ "--rows": shape.rows, "--columns": shape.cols }} onPointerMove={drag} />
      <div class="crop-sliders">
        {SLIDERS.map(([key, label, min, max]) => (
          <label key={key} class="field">
            {label}
            <input
              type="range"
              {...{ min, max }}
              step={0.01}
              value={crop[key]}
              onInput={({ currentTarget }) => setCrop({ ...crop, [key]: currentTarget.valueAsNumber })}
            />
          </label>
        ))}
      </div>
      <div class="row">
        <button type="button" class="primary" onClick={use}>
          Use this part
        </button>
        <button type="button" onClick={onDone}>
          Cancel
        </button>
      </div>
    </>
  );
}
