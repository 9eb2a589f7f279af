// Which language the page speaks, and what stays the same in all of them.
import { readFileSync } from "node:fs";
import { handIn, init, say, toLink, writeAssignment } from "slidelab";
import { expect, Lab, test } from "./lab.js";

test.use({ locale: "pt-PT" });

const speaks = (page, language) => expect(page.locator("html")).toHaveAttribute("lang", language);

async function choose(page, name) {
  await page.locator(".language-button > button").click();
  await page.getByRole("button", { name, exact: true }).click();
}

test("the browser's language is spoken, and no other is downloaded", async ({ lab, page }) => {
  const fetched = new Set();
  page.on("request", (request) => fetched.add(request.url().match(/words-(\w+)-/)?.[1]));
  await lab.visit("");
  await lab.expectResult("reachable", 10461394944000);
  await speaks(page, "pt");
  await expect(lab.result("reachable")).toContainText("10.461.394.944.000");
  expect([...fetched].filter(Boolean)).toEqual(["pt"]);
});

test("the switch names each language in itself, keeps the moves, and is remembered", async ({ lab, page, context }) => {
  await lab.open("1 2 3/4 5 6/. 7 8", "&lang=fr");
  await speaks(page, "fr");
  await lab.click([2, 1]);
  await page.locator(".language-button > button").click();
  const names = ["English", "Deutsch", "Español", "Français", "日本語", "Português", "简体中文"];
  await expect(page.locator(".languages button")).toHaveText(names);
  await page.getByRole("button", { name: "English" }).click();
  await speaks(page, "en");
  await expect(page.locator(".move-counter")).toHaveText("1 move");
  await lab.expectBoard("1 2 3/4 5 6/7 . 8");
  await expect(page).not.toHaveURL(/lang=/);

  const later = new Lab(await context.newPage());
  await later.visit("");
  await speaks(later.page, "en");
  await later.visit(`${toLink("1 2/. 3")}&lang=ja`);
  await speaks(later.page, "ja");
  await later.expectBoard("1 2/. 3");
});

test("a choice of version 1 is taken up, also by the preview", async ({ lab, page }) => {
  const stored = readFileSync("tests/fixtures/language-v1.json", "utf8");
  await page.addInitScript((text) => localStorage.setItem("slidelab-language", text), stored);
  await lab.open("1 2/. 3");
  await speaks(page, "de");
  await page.locator(".share-buttons button").last().click();
  await speaks(page.frameLocator(".preview iframe"), "de");
  await expect(page.locator(".preview a")).not.toHaveAttribute("href", /lang=/);
});

test("a browser that stores nothing keeps the choice in the address @full", async ({ lab, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new Error("forbidden");
    };
  });
  await lab.open("1 2/. 3");
  await choose(page, "Español");
  await speaks(page, "es");
  await lab.expectBoard("1 2/. 3");
});

test("a language that there is none of gives way to the browser's @full", async ({ lab, page }) => {
  await lab.open("1 2/. 3", "&lang=tlh");
  await speaks(page, "pt");
});

test("a hand-in made in one language is marked in another", async ({ lab, page }) => {
  const set = writeAssignment({ tasks: [{ board: "1 2 3/4 5 6/7 8 .", question: "positions" }] });
  await init({ language: "ja" });
  const handedIn = handIn(set, "山田 太郎", [{ given: "18万1440通り" }]);
  const inJapanese = say("language-name");
  await init({ language: "en" });
  expect(inJapanese).toBe("日本語");
  await lab.visit(`${set}${handedIn.replace("#", "&")}&lang=de`);
  await page.locator(".locked button").click();
  await expect(page.locator("td.right")).toContainText("181.440");
});

test("the player says what its English letters mean @full", async ({ lab, page }) => {
  await lab.open("1 2/. 3");
  await lab.press("Resolver");
  await expect(page.locator(".player-key")).toHaveText("A peça vai: U=↑ D=↓ L=← R=→ R2=→→");
});
