import { readFileSync } from "node:fs";
import { join } from "node:path";
import { analyze, decode, figure, fromLink, init, readBoards, toLink } from "slidelab";
import { expect, test } from "vitest";
import { run, scratchFolder, writeFiles } from "./command.js";

await init();

const IMPOSSIBLE = "1 2 3/4 5 6/8 7 .";
const DOMINOES = "#d=O<><>/^^<>^/vvO^v/<>OvO";
const BLOCKS = "#b=blocks:A,A,./B,.,.&g=?,?,?/?,A,A";
const slidelab = (...args) => run(process.execPath, ["dist/cli/main.js", ...args]);

/** Without the title and the link. */
const drawn = (svg) => svg.split("\n").slice(2).join("\n");
const coloursOf = (svg) => [...new Set(svg.match(/(?<=(fill|stroke)=")#\w+/g))].sort();

test("without an overlay, a figure gives no verdict away", () => {
  const blank = (board) => drawn(figure(board)).replace(/>\d</g, "><");
  expect(blank(IMPOSSIBLE)).toBe(blank("1 2 3/4 5 6/7 8 ."));
  expect(figure(IMPOSSIBLE, { show: "rooms" })).toContain(">swapped<");
  expect(figure(`${toLink(IMPOSSIBLE)}&quiz=1&show=rooms`)).not.toContain("swapped");
});

test("a link's fields count unless an option is given", () => {
  const link = `${toLink(IMPOSSIBLE)}&show=cycles&picture=cat&numbers=1`;
  expect(figure(link)).toBe(figure(IMPOSSIBLE, { show: "cycles", picture: "cat", numbers: true }));
  expect(drawn(figure(link, { show: "none", picture: "none" }))).toBe(drawn(figure(IMPOSSIBLE)));
  expect(figure(link, { numbers: false })).not.toContain("<text");
  expect(figure(`${toLink("1 2/3 .")}&picture=rocket\n${link}`, { pick: 2 })).toBe(figure(link));
  expect(drawn(figure(IMPOSSIBLE, { of: "goal" }))).toBe(drawn(figure("1 2 3/4 5 6/7 8 .")));
  expect(figure(BLOCKS)).toContain(">Goal A<");
});

test.each([
  [IMPOSSIBLE, ["none", "rooms", "inversions", "cycles", "checkerboard"]],
  [DOMINOES, ["none", "reach", "directions", "checkerboard"]],
  [BLOCKS, ["none"]],
])("black and white has no other colour, and keeps each overlay: %s", (text, overlays) => {
  const figures = overlays.map((show) => figure(text, { show, monochrome: true }));
  for (const svg of figures) {
    expect(coloursOf(svg)).toEqual(["#000000", "#ffffff"]);
    expect(svg).not.toMatch(/opacity|style/);
  }
  expect(new Set(figures.map(drawn)).size).toBe(overlays.length);
});

test("a figure reads back as its whole link, whatever its labels and title say @full", () => {
  const tricky = '"#b=2,1/3,." "</svg>" "a\u00adb" .';
  for (const text of [IMPOSSIBLE, DOMINOES, BLOCKS, `${toLink(tricky, { format: "board" })}&title=%23b%3D1,.`]) {
    const svg = figure(text, { picture: "cat", numbers: true });
    expect(fromLink(svg)).toEqual(fromLink(toLink(text)));
    expect(figure(svg)).toBe(svg);
    expect(figure(`<?xml version="1.0"?>\r\n${svg.replaceAll('" ', '"\r\n  ')}`)).toBe(svg);
    expect(slidelab("figure", "--board", svg).stdout).toBe(svg);
  }
  const page = `<p>Two boards:</p>\n${figure("1 2/3 .")}${figure(IMPOSSIBLE, { show: "rooms" })}`;
  expect(readBoards(page).map(({ board }) => board)).toEqual(["1 2/3 .", IMPOSSIBLE]);
});

test.each(["svg", "png"])("a figure of version 1 opens as %s", (extension) => {
  const text = decode(readFileSync(`tests/fixtures/figure-v1.${extension}`));
  expect(analyze(text)).toMatchObject({ board: "2 3/1 .", metric: "lines" });
});

test("a picture is written once, and two figures share no id", () => {
  const figures = ["1 2/3 .", "1 2/. 3"].map((board) => figure(board, { picture: "cat" }));
  expect(figures[0].match(/<image/g)).toHaveLength(1);
  const ids = figures.join("").match(/ id="[^"]*"/g);
  expect(new Set(ids).size).toBe(8);
  expect(figure("#b=1,2/3,.&picture=1_9j_4A-Q")).toContain('"data:image/jpeg;base64,/9j/4A+Q"');
});

test.each([
  [IMPOSSIBLE, { monochrom: true }, /`monochrom`.*`monochrome`/],
  [IMPOSSIBLE, { show: "reach" }, /“reach” is not for this kind.*rooms/],
  [IMPOSSIBLE, { picture: "dog" }, /picture/],
  ["#b=1,2/3,.&picture=1%22onload", {}, /picture cannot be shown/],
  [DOMINOES, { of: "goal" }, /no goal/],
  [`O${".".repeat(100)}/`.repeat(100), {}, /at most 10,000 cells, but this board has 10,100/],
])("what cannot be drawn is refused with its cause: %#", (text, options, cause) => {
  expect(() => figure(text, options)).toThrow(cause);
});

const folder = scratchFolder();

test("the command prints one figure, and nothing else", () => {
  writeFiles(folder, { "a.txt": IMPOSSIBLE, "b.txt": "1 2/3 ." });
  const { stdout } = slidelab("figure", join(folder, "a.txt"), "--show", "cycles", "--monochrome");
  expect(stdout).toBe(figure(IMPOSSIBLE, { show: "cycles", monochrome: true }));
  expect(slidelab("figure", folder)).toMatchObject({ status: 2, stdout: "" });
});

test("a graph's figure has its places where they were drawn, and a line for each pair", () => {
  const text = "graph 1-2 1-3 2-3 at 0,0 20,0 20,20: a b .";
  const svg = figure(text, { monochrome: true });
  const [a, b] = [...svg.matchAll(/<text x="([\d.]+)" y="([\d.]+)"/g)].map(([, x, y]) => [Number(x), Number(y)]);
  expect([b[0] - a[0], b[1] - a[1]]).toEqual([160, 0]);
  expect(svg.match(/M[\d. ]+L/g)).toHaveLength(3);
  expect(svg).toContain("a graph of 3 places");
  expect(fromLink(svg.match(/data-slidelab="([^"]*)"/)[1].replaceAll("&amp;", "&")).board).toBe(text);
  expect(figure(text, { picture: "cat" })).not.toContain("<image");
  expect(coloursOf(figure(text, { monochrome: true, show: "checkerboard" }))).toEqual(["#000000", "#ffffff"]);
});

test("a bridge is an arc, a wrap is none, and only an odd cycle is lit", () => {
  const arcs = (heading) => new Set(figure(`${heading}: ${IMPOSSIBLE}`).match(/M[\d. ]+Q[\d. ]+/g)).size;
  expect(["bridges 1-5 3-9", "bridges 1-3 4-6 7-9", "fences 1-2"].map(arcs)).toEqual([2, 0, 0]);
  const drawn = ["1-5", "1-6"].map((pair) => figure(`bridges ${pair}: ${IMPOSSIBLE}`, { show: "checkerboard" }));
  expect(drawn.map((svg) => /h[\d.]+m0 [\d.]+h-/.test(svg))).toEqual([true, false]);
  expect(drawn[0]).not.toContain("#cf2e22");
});

test("of a graph with an odd cycle, only that is painted", () => {
  const svg = figure("graph 1-2 1-3 1-4 1-5 2-3 2-4 2-5 3-4 3-5 4-5: 1 2 3 4 .", { show: "checkerboard" });
  expect(svg.match(/#15161b|#dccfa9/g)).toHaveLength(3);
});
