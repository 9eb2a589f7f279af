// What the tests of the ways in and out have in common.
import { readFileSync } from "node:fs";

export async function openPane(lab, name) {
  if (!(await lab.page.getByRole("dialog").isVisible())) await lab.press("Export or save");
  await lab.page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
}

/** Presses a button, and gives the file that it saves. */
export async function saved(lab, button) {
  const [download] = await Promise.all([lab.page.waitForEvent("download"), lab.press(button)]);
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
}

export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

export async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+v");
}

/** `files` maps names to text or bytes. */
export async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle(
    (files) => {
      const data = new DataTransfer();
      for (const [name, bytes] of files) data.items.add(new File([Uint8Array.from(bytes)], name));
      return data;
    },
    Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]),
  );
  await page.locator("main").dispatchEvent("drop", { dataTransfer });
}
