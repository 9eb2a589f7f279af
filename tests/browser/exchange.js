// What the tests of the ways out have in common.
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
