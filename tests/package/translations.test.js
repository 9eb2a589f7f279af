// Each translation beside the English, and the package and the command in other languages.
import { join } from "node:path";
import { FluentResource } from "@fluent/bundle";
import { analyze, init, mark, say, solve, toLink, write, writeAssignment, writeMoves } from "slidelab";
import { describe, expect, test } from "vitest";
import { messagesIn } from "../../scripts/catalogue.js";
import { fluentText, languagesIn, markOf, readEnglish, readTranslation } from "../../scripts/messages.js";
import { faultsOf, file } from "../../scripts/translation.js";
import { untranslatedIn } from "../untranslated.js";
import { run, scratchFolder, writeFiles } from "./command.js";

const english = readEnglish();
const slidelab = (...args) => run(process.execPath, ["dist/cli/main.js", ...args]);

describe.each(languagesIn())("%s", (language) => {
  const own = readTranslation(language);

  test("has the names and arguments of today's English, and is read whole by the library that speaks it", () => {
    expect(faultsOf(language, own, english)).toEqual([]);
    const unmarked = [...own].filter(([, { mark }]) => !mark).map(([id]) => id);
    expect(unmarked, "Run npm run translate").toEqual([]);
    expect(new FluentResource(fluentText([...own.values()].map(({ message }) => message))).body.length).toBe(own.size);
  });

  test("changes a result's sentences, and none of its data", async () => {
    const board = "bridges 1-6: 1 2 3/4 5 6/. 7 8";
    const results = () => {
      const { reason, ...analysis } = analyze(board);
      const { moves, length } = solve(board, { shortest: true });
      const written = [toLink(board), write("1 2/3 .", "csv"), writeMoves(board, moves)];
      return { text: reason.text, data: [analysis, { ...reason, text: "" }, length, written] };
    };
    await init({ language: "en" });
    const before = results();
    await init({ language: `${language}-CA` });
    const after = results();
    expect(after.data).toEqual(before.data);
    expect(after.text).not.toBe(before.text);
    expect(untranslatedIn(after.text, language)).toEqual([]);
  });

  test("takes its own captions of a start and a goal", async () => {
    await init({ language });
    const text = `${say("build-side-start")}:\n1 2 3\n4 5 6\n7 0 8\n${say("label-goal")}:\n1 2 3\n4 5 6\n0 7 8`;
    expect(analyze(text)).toMatchObject({ board: "1 2 3/4 5 6/7 . 8", goal: "1 2 3/4 5 6/. 7 8" });
  });

  test("takes its own heading of a class list", async () => {
    await init({ language });
    const link = writeAssignment({ tasks: [{ board: "1 2/3 .", question: "possible" }] });
    const { students, missing } = mark(link, "", { classList: `${say("marks-csv-name")}\nAda\nBo` });
    expect([students, missing]).toEqual([[], ["Ada", "Bo"]]);
  });
});

describe("a new language", () => {
  const folder = scratchFolder();
  const translated = (name, text) => {
    writeFiles(folder, { [`${name}/new.ftl`]: text });
    return readTranslation(name, folder);
  };

  test.each([
    ["no-such-name = 1", "is no message"],
    ["player-place = { $done }", "lacks { $total }"],
    ["player-place = { $done } { $total } { $more }", "is given no $more"],
    ["player-ahead = { $moves }", "lacks <code>"],
    ["map-way = { $unit ->\n *[move] 1\n}", "lacks [step] of $unit"],
    ["tests-total = { $count ->\n [one] 1\n *[other] { $count }\n}", "has [one]"],
    ["# 0000\ncancel = 1", "has changed in English"],
  ])("is told of its fault: %s", (text, fault) => {
    expect(faultsOf("ja", translated("faulty", text), english).join()).toContain(fault);
  });

  test("stays English where a message is missing or outdated", () => {
    const own = translated("partial", "# 0000\ncancel = 1\nhint = 2");
    const messages = messagesIn(own, english);
    expect(["undo", "cancel", "hint"].map((id) => messages.get(id))).toEqual([
      english.get("undo"),
      english.get("cancel"),
      own.get("hint"),
    ]);
  });

  test("is filed and marked, with its comments, whatever editor saved it", () => {
    file(join(folder, "filed"), translated("filed", "\ufeff# A noun.\r\nhint = Aiuto\r\n"), english);
    const [[id, { path, mark, note, message }], ...others] = readTranslation("filed", folder);
    expect([id, mark, note, others]).toEqual(["hint", markOf(english.get("hint")), ["A noun."], []]);
    expect([path.endsWith("page.ftl"), fluentText([message])]).toEqual([true, "hint = Aiuto\n"]);
  });
});

const EIGHT = ["--board", "1 2 3/4 5 6/. 7 8"];

test.each([
  ["--help"],
  ["solve", ...EIGHT],
  ["count", ...EIGHT],
  ["search", ...EIGHT],
  ["hardest", ...EIGHT],
  ["coach", ...EIGHT],
  ["cycles", ...EIGHT],
  ["solve", "--board", "[2, 1, 3, 4]"],
  ["analyze", "--board", "1 2/3"],
  ["hardest", "--board", "1 2 3 4/5 6 7 8/9 10 11 .", "--memory", "32"],
  ["solve", "--memory", "0"],
])("the command has no English left: %s %s %s @full", (...args) => {
  const { stdout, stderr } = slidelab(...args, "--language", "zh");
  expect(stdout + stderr).toMatch(/\p{sc=Han}/u);
  expect(untranslatedIn((stdout + stderr).replace(/\b[UDLR\d]+\b/g, ""), "zh")).toEqual([]);
});

test("a list has the language's own comma", async () => {
  await init({ language: "zh" });
  expect(say("record-wanted", { fields: ["a", "b", "c"] })).toContain("a、b、c");
});

test("a language that has no catalogue is refused by name", () => {
  expect(slidelab("analyze", ...EIGHT, "--language", "tlh")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("“tlh”"),
  });
});
