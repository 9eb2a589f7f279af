import { readFileSync } from "node:fs";
import { handIn, writeAssignment } from "slidelab";
import { drop } from "./exchange.js";
import { expect, expectAccessible, test } from "./lab.js";

const tasks = ["possible", "explain"].map((question) => ({ board: "2 1/3 .", question }));
const [SET, EARLIER] = ["Week 2", "Week 1"].map((title) => writeAssignment({ title, tasks }));
const by = (name, given = "no", words = "", set = SET) => handIn(set, name, [{ given }, { words }]);
const address = (fragment) => `https://example.org/${fragment}`;

const rows = (page) => page.getByRole("table", { name: "Marks" }).locator("tbody tr");
const give = (page, ...links) => page.getByLabel("Hand-ins").fill(links.map(address).join("\n"));
/** The marks are current once the storage and the worker have both caught up. */
const settled = (page) => expect(page.locator(".marks")).toHaveAttribute("aria-busy", "false");

function paste(target, data) {
  return target.evaluate((element, data) => {
    const clipboardData = new DataTransfer();
    for (const [type, text] of Object.entries(data)) clipboardData.setData(type, text);
    element.focus();
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, data);
}

test("a teacher finishes the marking, and it is there after a reload", async ({ lab, page }) => {
  const classList = "ID;Name\n007;Lovelace, Ada\n008;Sam Lee\n009;Sam Roy";
  await lab.visit("#view=mark");
  await give(page, SET, by("ada lovelace", "no", "One swap."));
  await expect(rows(page)).toHaveCount(1);
  await give(page, by("Sam", "yes"), by("ada lovelace", "no", "One swap."));
  await expect(page.getByText("Added 1 hand-in. Here already, and marked once: ada lovelace.")).toBeVisible();
  await lab.unfold("Class list");
  await page.getByLabel("Names, one to a line").fill(classList);
  await page.getByLabel("Who is “Sam”?").selectOption("Sam Roy");
  await expect(page.getByText("Not handed in: Sam Lee")).toBeVisible();
  await expect(page.getByText("Task 2 is written. It joins the total once")).toBeVisible();
  await page.getByLabel("Worth").selectOption("3");
  await expect(page.getByText("joins the total")).toBeHidden();
  await page.getByRole("group", { name: "Points for Lovelace, Ada" }).getByRole("button", { name: "2" }).click();
  await lab.button(/^Sam Roy, task 1/).click();
  const finished = [/Lovelace, Ada3 of 4✓impossible✎2 of 3/, /Sam Roy1 of 4✓solvableoverruled/];
  await expect(rows(page)).toHaveText(finished);
  await expectAccessible(page);

  await page.reload();
  await expect(rows(page)).toHaveText(finished);
  await lab.button(/^Sam Roy, task 1: overruled/).click();
  await expect(rows(page).last()).toHaveText(/0 of 4✕solvable/);
  await give(page, by("007", "yes"));
  await expect(rows(page)).toHaveText([finished[0], /\(2\)not counted0 of 4/, /Sam Roy/]);
  await lab.button("Count the new one").click();
  await expect(rows(page)).toHaveText([/^Lovelace, Ada0 of 4/, /\(1\)not counted3 of 4/, /Sam Roy/]);
  await lab.button("Lovelace, Ada (1)").click();
  await lab.button("Count this hand-in").click();
  await expect(rows(page).first()).toHaveText(finished[0]);
  await expect(page.getByText("has handed in again")).toBeHidden();

  for (const [button, encoding, start] of [
    ["Save as CSV", "utf8", /^ID,Name,Right,.*\r\n007,"Lovelace, Ada",3,4,.*Handed in twice.\r\n008,Sam Lee,,/],
    ["Save for Excel", "utf16le", /^\ufeffID\tName\t.*\r\n'007\t/],
  ]) {
    const [saved] = await Promise.all([page.waitForEvent("download"), lab.button(button).click()]);
    expect(readFileSync(await saved.path(), encoding)).toMatch(start);
  }
});

test("each assignment has its pile and its class list, and forgetting one can be undone", async ({ lab, page }) => {
  await lab.visit("#view=mark");
  await lab.unfold("Class list");
  await page.getByLabel("Names, one to a line").fill("Ada\nBo");
  await give(page, EARLIER, by("Ada", "no", "", EARLIER));
  await expect(page.getByText("Not handed in: Bo")).toBeVisible();
  await give(page, SET, by("Bo"));
  await expect(page.getByText("Not handed in: Ada")).toBeVisible();
  await lab.unfold("Class list");
  await page.getByLabel("Names, one to a line").fill("Bo\nCy");
  await page.getByRole("combobox", { name: "Assignment" }).selectOption({ label: "Week 1 (1 hand-in)" });
  await expect(page.getByText("Not handed in: Bo")).toBeVisible();
  await lab.unfold("This assignment");
  await lab.button("Forget its hand-ins and marks").click();
  await expect(page.getByText("Not handed in: Cy")).toBeVisible();
  await lab.button("Undo").click();
  await expect(rows(page)).toHaveText([/^Ada/]);
});

test("links that are opened in many tabs at once all arrive @full", async ({ lab, page, context }) => {
  test.slow();
  const count = 8;
  await lab.visit("#view=mark");
  await give(page, SET);
  await expect(page.getByRole("heading", { name: "Week 2" })).toBeVisible();
  const tabs = await Promise.all(Array.from({ length: count }, () => context.newPage()));
  await Promise.all(tabs.map((tab, index) => tab.goto(`./${by(`Student ${index}`)}`)));
  await Promise.all(tabs.map((tab) => tab.getByRole("button", { name: /^I am the teacher/ }).click()));
  await expect(rows(page)).toHaveCount(count, { timeout: 5000 * count });
});

test("whoever opens a hand-in sees no answers until they say that they are the teacher", async ({ lab, page }) => {
  await lab.visit("#view=mark");
  await give(page, SET, by("Ada", "no", "A secret."));
  await settled(page);
  await lab.visit(by("Bo"));
  await expect(page.getByRole("heading", { name: "A hand-in from Bo" })).toBeVisible();
  await expect(page.getByText("send this link to your teacher")).toBeVisible();
  await page.getByRole("link", { name: "Mark", exact: true }).click();
  await page.reload();
  await expect(lab.button(/^I am the teacher/)).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText("Ada");
  await lab.button(/^I am the teacher/).click();
  await settled(page);
  await expect(rows(page)).toHaveText([/^Ada/]);

  const next = await page.context().newPage();
  await next.goto("./#view=mark");
  await expect(next.getByRole("button", { name: /^I am the teacher/ })).toBeVisible();
  await expect(next.getByRole("main")).not.toContainText("Ada");
});

test("a hand-in that its student has opened or pasted is not kept @full", async ({ lab, page }) => {
  await lab.visit("");
  await paste(page.locator("body"), { "text/plain": address(by("Amira")) });
  await expect(page.getByRole("heading", { name: "A hand-in from Amira" })).toBeVisible();
  await lab.visit(by("Cy"));
  await expect(page.getByRole("heading", { name: "A hand-in from Cy" })).toBeVisible();
  await page.getByRole("link", { name: "Mark", exact: true }).click();
  await lab.button("I am the teacher: show the marks").click();
  await give(page, SET, by("Bo"));
  await expect(rows(page)).toHaveText([/^Bo/]);
});

test("a likely name takes one press, and work on paper gets a row that lasts", async ({ lab, page }) => {
  await lab.visit(`${SET}&view=mark`);
  await lab.unfold("Class list");
  await page.getByLabel("Names, one to a line").fill("Benjamin Okafor\nCy Young");
  await lab.button("Mark work on paper…").click();
  await lab.button("Cy Young").click();
  await lab.button(/^Cy Young, task 1/).click();
  await expect(rows(page)).toHaveText([/^Cy Youngon paper1 of 1so far/]);
  await page.getByRole("group", { name: "Points for Cy Young" }).getByRole("button", { name: "1" }).click();
  await give(page, by("Ben Okafor"));
  await lab.button("Yes").click();
  const finished = [/^Benjamin Okafor1 of 2/, /^Cy Youngon paper2 of 2✓✎1 of 1/];
  await expect(rows(page)).toHaveText(finished);
  await page.reload();
  await expect(rows(page)).toHaveText(finished);
  await lab.button("Cy Young").click();
  await lab.button("Remove this hand-in").click();
  await expect(page.getByText("Not handed in: Cy Young")).toBeVisible();
});

test("a cut link is no longer a problem once the whole one has come", async ({ lab, page }) => {
  const cut = (name) => by(name).slice(0, 30);
  const problems = page.getByRole("list", { name: "Problems" }).getByRole("listitem");
  await lab.visit("#view=mark");
  await give(page, SET, cut("Dan Li"), cut("Bo"), by("Bo"), by("Cy"), cut("Cy"));
  await expect(problems).toHaveText([/Dan Li/, /Cy/]);
  await give(page, by("Dan Li"));
  await expect(problems).toHaveText([/Cy/]);
});

test("a lesson's marks have its words, in the table, the file and a replay @full", async ({ lab, page, context }) => {
  const [right, wrong] = ["lesson-2x2-invariant-right", "lesson-2x2-invariant-wrong-1"];
  const steps = [
    { question: "number", right: ["24"], step: "two-by-two/1" },
    { question: "roundTrip", step: "two-by-two/2" },
    { question: "choose", right: [right], step: "two-by-two/4" },
  ];
  const set = writeAssignment({ tasks: [...steps, ...steps, ...tasks].map((it) => ({ board: "1 2/3 .", ...it })) });
  const answers = ["24", "DRUL", `${wrong}\n${right}`].map((given) => ({ given }));
  await lab.visit("#view=mark");
  await give(page, set, handIn(set, "Amira Khan", [...answers, ...answers, { given: "yes" }, { words: "Odd." }]));
  await expect(rows(page)).toHaveText([/✕right at the second tryFirst wrong answer: “\w+ \w+/]);
  expect(await page.locator(".mark-table").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  const [saved] = await Promise.all([page.waitForEvent("download"), lab.button("Save as CSV").click()]);
  expect(readFileSync(await saved.path(), "utf8")).toMatch(/Out of,1\. Start small,.*First wrong answer/s);
  const [replay] = await Promise.all([
    context.waitForEvent("page"),
    page.getByRole("link", { name: "4 moves" }).first().click(),
  ]);
  await expect(replay.getByRole("heading", { name: /^Amira Khan, task 2: / })).toBeVisible();
  await expect(replay.getByText("4 moves, all legal.")).toBeVisible();
  await expect(replay.getByRole("main")).not.toContainText(/Solved|the goal/);
});

test("a lone cut hand-in is named as cut @full", async ({ lab, page }) => {
  await lab.visit(by("Ada").slice(0, 30));
  await expect(page.getByRole("alert")).toContainText("The hand-in from Ada is cut short");
  await lab.button(/^I am the teacher/).click();
  await expect(page.getByRole("list", { name: "Problems" })).toContainText("from Ada is cut short");
  await expect(page.getByText("assignment's own link")).toBeHidden();
  await lab.button("Dismiss").click();
  await expect(page.getByRole("list", { name: "Problems" })).toBeHidden();
});

test("a paste takes the addresses under titles and shortened labels, wherever it lands", async ({ lab, page }) => {
  const chat = (...names) => {
    const links = names.map((name) => address(by(name)));
    const labels = links.map((link, index) => (index ? `${link.slice(0, 40)}…` : "my homework"));
    const anchors = links.map((link, index) => `<a style="color: red" href="${link}">${labels[index]}</a>`);
    return { "text/plain": `${address(SET)}\n${labels.join("\n")}`, "text/html": anchors.join("<br>") };
  };
  await lab.visit("");
  await paste(page.locator("body"), chat("Ada", "Bo"));
  await expect(rows(page)).toHaveCount(2);
  await paste(page.getByLabel("Hand-ins"), chat("Cy", "Di"));
  await expect(rows(page)).toHaveCount(4);
  await paste(page.locator("body"), chat("Ed"));
  await expect(rows(page)).toHaveCount(5);
  await expect(page.getByRole("list", { name: "Problems" })).toBeHidden();
});

test("files of hand-ins that are opened as boards go to marking @full", async ({ lab, page }) => {
  await lab.visit("");
  await page.locator(".open-button").click();
  const file = (text, index) => ({ name: `${index}.txt`, mimeType: "text/plain", buffer: Buffer.from(address(text)) });
  await page
    .getByRole("dialog")
    .locator("input[type=file]")
    .setInputFiles([SET, by("Ada"), by("Bo")].map(file));
  await expect(page.getByText("These are students' hand-ins.")).toBeVisible();
  await page.getByRole("dialog").getByRole("button", { name: "Open", exact: true }).click();
  await expect(rows(page)).toHaveCount(2);
});

test("saved mails are marked, and one without a hand-in is named", async ({ lab, page }) => {
  const mail = (encoding, body) => `Subject: Homework\r\nContent-Transfer-Encoding: ${encoding}\r\n\r\n${body}\r\n`;
  const base64 = (text) => mail("base64", btoa(text).replace(/.{76}/g, "$&\r\n"));
  const quoted = (text) => mail("quoted-printable", text.replaceAll("=", "=3D").replace(/.{70}/g, "$&=\r\n"));
  await lab.visit("");
  await drop(page, {
    "set.txt": address(SET),
    "ada.eml": base64(address(by("Ada"))),
    "bo.eml": quoted(address(by("Bo"))),
    "cy.eml": base64("I forgot."),
  });
  await page.getByRole("dialog").getByRole("button", { name: "Open", exact: true }).click();
  await expect(rows(page)).toContainText(["Ada", "Bo"]);
  await expect(page.getByText("cy.eml holds no hand-in.")).toBeVisible();
});

test("where the browser stores nothing, marking works and says so @full", async ({ lab, page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Forbidden", "SecurityError");
    };
  });
  await lab.visit("#view=mark");
  await give(page, SET, by("Ada", "yes"));
  await lab.button(/^Ada, task 1/).click();
  await expect(rows(page)).toHaveText([/1 of 1/]);
  await expect(page.getByRole("alert")).toContainText("a reload would lose");
});

test("marking that version 1 stored opens with its rulings", async ({ lab, page }) => {
  const { entries, shown } = JSON.parse(readFileSync("tests/fixtures/marking-v1.json", "utf8"));
  await page.goto("./service-worker.js");
  await page.evaluate(async (entries) => {
    const request = indexedDB.open("slidelab-marking");
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore("entries");
      for (const [key, entry] of Object.entries(entries)) store.put(entry, key);
    };
    await new Promise((done) => request.addEventListener("success", done));
  }, entries);
  await lab.visit("#view=mark");
  await lab.button(/^I am the teacher/).click();
  await expect(rows(page)).toHaveText(shown);
  await expect(page.getByRole("list", { name: "Problems" })).toContainText("from Cy is cut short");
});

test("the answer to a count opens the laboratory, where the count is shown @full", async ({ lab, page }) => {
  const set = writeAssignment({ tasks: [{ board: "1 2/3 .", question: "positions" }] });
  await lab.visit("#view=mark");
  await give(page, set, handIn(set, "Ada", [{ given: "24" }]));
  await lab.visit(await rows(page).getByRole("link", { name: "24" }).getAttribute("href"));
  await lab.expectResult("reachable", 12);
});

test("a hand-in for unknown work does not hide the marks, which print without their controls @full", async ({
  lab,
  page,
}) => {
  await lab.visit("#view=mark");
  await give(page, SET, by("Ada"), by("Bo"), by("Cy", "no", "", EARLIER));
  await expect(rows(page)).toHaveCount(2);
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await page.locator(".locked button").click();
  await expect(rows(page)).toHaveCount(2);
  await page.emulateMedia({ media: "print" });
  await expect(rows(page).first()).toBeVisible();
  for (const control of [page.locator(".inbox"), lab.button("Save as CSV")]) await expect(control).toBeHidden();
});
