// Handing text and files to the user.
import { complain, notify } from "../state/notices.js";

/** Copies, says so, and gives whether the browser allowed it. */
export async function copy(text: string, what: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    notify(`${what} copied.`);
    return true;
  } catch {
    complain("The browser did not allow copying. Select the text and copy it by hand.");
    return false;
  }
}

export function download(name: string, content: Blob | string): void {
  const blob = typeof content === "string" ? new Blob([content], { type: "text/plain;charset=utf-8" }) : content;
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
