// The main views in both colour schemes and at both sizes. Dialogs and lessons are checked where they are tested.
import { fullUnless } from "../full.js";
import { expect, expectAccessible, test } from "./lab.js";

const VIEWS = [
  "#b=2,1,3,%23,5,4,6/7,8,9,10,11,12,13/14,15,16,%23,17,18,.",
  "#b=1,2,3/4,.,5&map=1&distances=1&show=cycles",
  "#d=......./..O..../.......",
  "#view=lessons",
  "#view=gallery",
];

const SCREENS = {
  "a light desktop": { colorScheme: "light" },
  "a dark phone": { colorScheme: "dark", viewport: { width: 360, height: 740 } },
};

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use({ ...options, reducedMotion: "reduce" });

    test(`axe finds nothing, and nothing runs off the side${fullUnless(options.viewport)}`, async ({ lab, page }) => {
      for (const view of VIEWS) {
        await lab.visit(view);
        await page.waitForLoadState("networkidle");
        await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
        await expectAccessible(page);
        expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
      }
    });
  });
}
