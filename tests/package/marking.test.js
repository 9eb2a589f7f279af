import { handIn, init, mark, readBoards, say, toCsv, writeAssignment } from "slidelab";
import { expect, test } from "vitest";
import { run, scratchFolder, writeFiles } from "./command.js";

await init();

const folder = scratchFolder();
const board = "2 1/3 .";
const SET = writeAssignment({ tasks: ["possible", "inversions", "explain"].map((question) => ({ board, question })) });
const by = (name, possible = "no", count = "1", words = "") =>
  handIn(SET, name, [{ given: possible }, { given: count }, { words }]);
const classList = "Year 9;;\nID;Last name;First name\n007;Lovelace;Ada\n008;Lee;Sam\n009;Roy;Sam\n010;Müller;Zoë\n";
const slidelab = (args, options) => run("node", ["dist/cli/main.js", ...args], options);
const totals = ({ students, outOf }) => students.map(({ name, right }) => `${name} ${right}/${outOf}`);

test("a class list shows who is missing, and a doubtful hand-in waits for the teacher", () => {
  const text = [by("lovelace ADA"), by("Sam"), by("010"), by("Mallory")].join("\n");
  const first = mark(SET, text, { classList });
  expect(first.missing).toEqual(["Sam Lee", "Sam Roy"]);
  expect(first.problems).toEqual([
    "“Sam” may be Sam Lee or Sam Roy. Say whose hand-in it is.",
    "“Mallory” is not on the class list.",
  ]);
  const [mallory, sam] = first.students.slice(2).map(({ key }) => key);
  const { missing, problems, table } = mark(SET, text, {
    classList,
    rulings: { pupils: { [sam]: "Sam Roy", [mallory]: "" } },
  });
  expect([missing, problems]).toEqual([["Sam Lee"], []]);
  expect(table.map((row) => [...row.slice(0, 5), row.at(-1)].join())).toEqual([
    "ID,Last name,First name,Right,Out of,Note",
    "007,Lovelace,Ada,2,2,",
    "008,Lee,Sam,,,Not handed in.",
    "009,Roy,Sam,2,2,",
    "010,Müller,Zoë,2,2,",
    ",,Mallory,2,2,Not matched to the class list.",
  ]);
});

test("a pupil's latest hand-in counts, unless the teacher picks another", () => {
  const text = [by("Ada Lovelace"), by("007", "yes")].join("\n");
  const latest = mark(SET, text, { classList });
  expect(totals(latest)).toEqual(["Ada Lovelace 1/2", "Ada Lovelace (1) 2/2"]);
  const picked = mark(SET, text, { classList, rulings: { counted: [latest.students[1].key] } });
  expect([latest, picked].map(({ table }) => [table.length, table[1][3]])).toEqual([
    [5, "1"],
    [5, "2"],
  ]);
});

test("rulings survive more hand-ins, but not a changed answer", () => {
  const ada = by("Ada", "yes", "1", "One swap.");
  const [wrong, right, written] = mark(SET, ada).students[0].marks.map(({ key }) => key);
  const rulings = { points: { [wrong]: 1, [right]: 0, [written]: 2 }, worth: { 3: 3 } };
  expect(totals(mark(SET, ada))).toEqual(["Ada 1/2"]);
  expect(totals(mark(SET, ada, { rulings: { points: { [written]: 1 } } }))).toEqual(["Ada 2/3"]);
  const later = mark(SET, [by("Bo", "yes", "1", "One swap."), ada, by("ada", "yes", "1", "Odd.")].join("\n"), {
    rulings,
  });
  expect(totals(later)).toEqual(["Ada 3/5", "ada (2) 1/5", "Bo 1/5"]);
  expect(later.students.map(({ unscored }) => unscored)).toEqual([0, 1, 1]);
  expect(mark(SET, ada, { rulings: { points: { [written]: 2 } } }).problems).toEqual([
    "Ada was given 2 points for task 3, and gets the 1 that it is worth.",
  ]);
});

test("a hand-in that the teacher has marked counts until the teacher picks another", () => {
  const options = { classList: "Benjamin Okafor\nSam Lee\nSam Roy" };
  const first = [by("Ben Okafor", "yes", "1", "Odd."), by("Sam")];
  const [ben, sam] = mark(SET, first.join("\n"), options).students;
  const rulings = { pupils: { [ben.key]: "Benjamin Okafor", [sam.key]: "Sam Lee" }, points: { [ben.marks[2].key]: 1 } };
  const again = (link, more) =>
    mark(SET, [...first, link].join("\n"), { ...options, rulings: { ...rulings, ...more } });
  const states = ({ students }) => students.slice(0, 2).map((it) => [it.name, it.right, it.isWaiting].join());

  const changed = by("ben okafor", "yes", "1", "Even.");
  const kept = again(changed);
  expect(states(kept)).toEqual(["Benjamin Okafor,2,false", "Benjamin Okafor (2),1,true"]);
  expect([kept.table[1][1], kept.table[1].at(-1)]).toEqual(["2", "Handed in twice."]);
  expect(again(changed, { counted: [kept.students[1].key] }).table[1][1]).toBe("1");
  // The scored answer is the same, so nothing is lost.
  expect(states(again(by("Ben Okafor", "no", "1", "Odd.")))).toEqual([
    "Benjamin Okafor,3,false",
    "Benjamin Okafor (1),2,false",
  ]);
  expect(again(by("Sam", "yes")).students.at(-1).maybe).toEqual(["Sam Lee", "Sam Roy"]);
});

test("work on paper has a row, which takes points like any other", () => {
  const rulings = { paper: ["Sam Lee", "Nobody"] };
  const [first, , written] = mark(SET, [], { classList, rulings }).students[0].marks.map(({ key }) => key);
  const { table, missing } = mark(SET, [], {
    classList,
    rulings: { ...rulings, points: { [first]: 1, [written]: 1 } },
  });
  expect(table[2].filter(Boolean)).toEqual(["008", "Lee", "Sam", "2", "3", "1", "1", "On paper."]);
  expect(missing).not.toContain("Sam Lee");
});

test.each([",", ";", "\t"])("the CSV has commas and plain numbers for a list with %j", (separator) => {
  const { csv } = mark(SET, by("Ada", "no", "181,440"), { classList: "ID,Name\n7,Ada".replaceAll(",", separator) });
  expect(csv).toMatch(/^ID,Name,Right,.*\r\n7,Ada,1,2,1,impossible,,,0,181440,/);
});

test("a total waits for a written answer, also before any has a score", () => {
  const unscored = (rulings) => mark(SET, by("Ada", "no", "1", "Odd."), { rulings }).students[0].unscored;
  expect([unscored({}), unscored({ worth: { 3: 0 } })]).toEqual([1, 0]);
});

test.each([
  [{ points: { a: 0.5 } }, "whole numbers"],
  [{ worth: { 4: 1 } }, "from 1 to 3"],
  [{ point: {} }, "Did you mean `points`?"],
])("the rulings %j are refused", (rulings, cause) => expect(() => mark(SET, "", { rulings })).toThrow(cause));

test("no student's text becomes a formula or a date, however the file is split", () => {
  const texts = ["odd;=1+1", "a, +1", 'b;"@x', "c\t=1", "d\n-1", "=1", "007", "Jan 5", "5 März", "1e5", "1.5"];
  const all = texts.map((text) => by(text, "no", text, text)).join("\n");
  const { csv, excel, table } = mark(SET, all, { classList });
  const forExcel = Buffer.from(excel).toString("utf16le");
  expect(csv).toMatch(/^\ufeffID,Last name,.*\r\n007,Lovelace,/);
  expect(forExcel).toMatch(/^\ufeffID\tLast name\t.*\r\n'007\tLovelace\t/);
  for (const file of [csv, forExcel, toCsv(table)]) {
    expect(file.split(/[,;\t\n]/).filter((cell) => /^[\s"]*[=+@-]/.test(cell))).toEqual([]);
    expect(file).toMatch(/'007.*'Jan 5/s);
  }
  for (const file of [csv, forExcel]) expect(file).not.toMatch(/[,\t](Jan 5|5 März|1e5|1\.5)/);
  expect(mark(SET, by("Ada")).csv).toMatch(/^Name,Right,Out of,.*\r\nAda,2,2,1,impossible,,,1,1,,,,,,\r\n$/);
  expect(
    readBoards(
      toCsv([
        ["name", "board"],
        ["a;=b", board],
        ["007", board],
      ]),
    ).map(({ name }) => name),
  ).toEqual(["a;=b", "007"]);
});

test("an answer that the teacher overrules is no longer called a mistake", () => {
  const text = by("Ada", "no", "4");
  const { key, mistake } = mark(SET, text).students[0].marks[1];
  expect(mark(SET, text).csv).toContain(mistake);
  expect(mark(SET, text, { rulings: { points: { [key]: 1 } } }).csv).not.toContain(mistake);
});

test("a name with a comma does not look like two in a list", () => {
  expect(say("marks-line-missing", { names: ["Lee, Sam", "Bo"] })).toBe("Not handed in: “Lee, Sam”, Bo");
});

test("the command takes the class list and rulings, and writes the same files", () => {
  const text = [by("Zoe Muller", "yes"), by("山田太郎")].join("\n");
  const rulings = { points: { [mark(SET, text).students[0].marks[0].key]: 1 } };
  writeFiles(folder, {
    "set.txt": SET,
    "chat.txt": text,
    "class.csv": classList,
    "rulings.json": JSON.stringify(rulings),
  });
  const args = [
    "mark",
    `${folder}/set.txt`,
    folder,
    "--class",
    `${folder}/class.csv`,
    "--rulings",
    `${folder}/rulings.json`,
  ];
  const { stdout, stderr, status } = slidelab(args);
  expect(stdout).toMatch(/\nZoë Müller {2}2 of 2 {2}✓ solvable \(overruled\).*\n山田太郎 {4}2 of 2/);
  expect(stdout).toContain("Not handed in: Ada Lovelace, Sam Lee, Sam Roy");
  expect([stderr, status]).toEqual([
    "Passed over in the class list: Year 9;;\n“山田太郎” is not on the class list.\n",
    3,
  ]);
  const { csv, excel } = mark(SET, text, { classList, rulings });
  expect(slidelab([...args, "--csv"]).stdout).toBe(csv.replaceAll("\r", ""));
  expect(slidelab([...args, "--excel"], { encoding: "buffer", input: undefined }).stdout).toEqual(Buffer.from(excel));
});

test.each(["analyze", "solve", "check", "count", "judge", "scramble"])("%s sends hand-ins on to mark @full", (task) => {
  const input = ["Ada", "Bo", "Cy"].map((name) => `https://example.org/${by(name)}`).join("\n");
  expect(slidelab([task], { input })).toMatchObject({
    status: 3,
    stdout: "",
    stderr: expect.stringContaining("`slidelab mark`"),
  });
});

test("a task that was given up scores nothing, and says so", () => {
  const input = handIn(SET, "Ada", [{ given: "no", gaveUp: true }, { given: "1" }]);
  expect(mark(SET, input).table[1].slice(0, 5)).toEqual(["Ada", "1", "2", "0", "gave up"]);
  expect(slidelab(["mark", SET], { input }).stdout).toMatch(/Ada +1 of 2 +✕ gave up/);
});
