import { useMemo, useState } from "preact/hooks";
import { encode } from "uqr";
import { Dialog } from "../../ui/Dialog.js";
import { grouped } from "../../ui/words.js";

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

export function QrCode({ address }: { address: string }) {
  const [isLarge, setIsLarge] = useState(false);
  // An address is ASCII, so its characters are its bytes.
  const code = useMemo(() => (address.length > CAPACITY ? undefined : trace(address)), [address]);
  if (!code) return <p class="note">The link is too long for a QR code, which holds {grouped(CAPACITY)} characters.</p>;

  // Cameras expect dark on light, also on a dark page.
  const picture = (
    <svg viewBox={`0 0 ${code.size} ${code.size}`} role="img" aria-label="QR code of the link">
      <rect width={code.size} height={code.size} fill="#fff" />
      <path d={code.path} stroke="#000" shape-rendering="crispEdges" />
    </svg>
  );
  return (
    <div class="qr">
      {picture}
      <div class="stack">
        <p>A phone's camera opens the link from this code.</p>
        {address.length > DENSE && <p class="note">A long link makes a fine code, so phones must come close.</p>}
        <button type="button" onClick={() => setIsLarge(true)}>
          Show it large
        </button>
      </div>
      {isLarge && (
        <Dialog title="Scan to open the board" onClose={() => setIsLarge(false)}>
          <div class="qr-large">{picture}</div>
        </Dialog>
      )}
    </div>
  );
}
