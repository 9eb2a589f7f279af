import { useMemo, useState } from "preact/hooks";
import { encode } from "uqr";
import { say } from "../../engine/words.js";
import { Dialog } from "../../ui/Dialog.js";

/** Bytes in the largest QR code. */
const CAPACITY = 2953;
/** Bytes past which the squares get too fine for a camera at the back of a room. */
const DENSE = 500;

/** The code's side, and its dark squares as SVG path data, one stroke for each run. */
function trace(address: string): { size: number; path: string } {
  // Trying all eight masks is slow on a large code, and a compressed link is well mixed under any.
  const { size, data } = encode(address, { border: 4, maskPattern: address.length > DENSE ? 2 : -1 });
  const runs = data.flatMap((row, y) =>
    Array.from(row.map(Number).join("").matchAll(/1+/g), (run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
  );
  return { size, path: runs.join("") };
}

/** Nothing for an address that is too long. Cameras expect dark on light, also on a dark page. */
export function QrPicture({ address }: { address: string }) {
  // An address is ASCII, so its characters are its bytes.
  const code = useMemo(() => (address.length > CAPACITY ? undefined : trace(address)), [address]);
  if (!code) return null;
  return (
    <svg
      viewBox={`0 0 ${code.size} ${code.size}`}
      role="img"
      aria-label={say("qr-picture")}
      style={{ "--squares": code.size }}
    >
      <rect width={code.size} height={code.size} fill="#fff" />
      <path d={code.path} stroke="#000" shape-rendering="crispEdges" />
    </svg>
  );
}

export function QrCode({ address }: { address: string }) {
  const [isLarge, setIsLarge] = useState(false);
  if (address.length > CAPACITY) return <p class="note">{say("qr-too-long", { most: CAPACITY })}</p>;
  const picture = <QrPicture address={address} />;
  return (
    <div class="qr">
      {picture}
      <div class="stack">
        <p>{say("qr-use")}</p>
        {address.length > DENSE && <p class="note">{say("qr-fine")}</p>}
        <button type="button" onClick={() => setIsLarge(true)}>
          {say("qr-enlarge")}
        </button>
      </div>
      {isLarge && (
        <Dialog title={say("qr-large-title")} onClose={() => setIsLarge(false)}>
          <div class="qr-large">{picture}</div>
        </Dialog>
      )}
    </div>
  );
}
