import { expect, test } from "vitest";
import { faultsOf, pageImports, rustImports } from "../../scripts/imports.js";

const onPage = (files) => faultsOf(pageImports(Object.entries(files)), ["state", "panels", "kinds"]);
const inCore = (files) => faultsOf(rustImports(Object.entries(files)), ["grid", "search", "kinds"]);

test("a layer imports only those below it", () => {
  expect(onPage({ "panels/a.ts": 'import { b } from "../state/b.js";' })).toEqual([]);
  expect(onPage({ "state/b.ts": 'const a = () => import("../panels/a.js");' })).toEqual([
    "state/b.ts imports panels/a.js, which is above it",
  ]);
});

test("neighbouring folders may not go round in a circle", () => {
  const files = { "panels/a/x.ts": 'import "../b/y.js";', "panels/b/y.ts": 'import "../c/z.js";' };
  expect(onPage({ ...files, "panels/c/z.ts": 'import "./w.js";' })).toEqual([]);
  expect(onPage({ ...files, "panels/c/z.ts": 'import "../a/w.js";' })).toHaveLength(3);
});

test("Rust's trees, `super` and re-exports are followed, and its tests are free", () => {
  const root = { "lib.rs": "pub use kinds::{Setup, tiles};" };
  expect(inCore({ ...root, "search/mod.rs": "use crate::{grid::{Move, Size}, tiles::Board};" })).toEqual([
    "search/mod.rs imports kinds/tiles/Board/, which is above it",
  ]);
  expect(inCore({ ...root, "grid/size.rs": "fn f(_: super::super::Setup) {}" })).toHaveLength(1);
  expect(inCore({ ...root, "grid/size.rs": "#[cfg(test)]\nmod tests {\n use crate::Setup;\n}" })).toEqual([]);
});

test("no kind imports another", () => {
  const files = { "kinds/tiles/mod.rs": "use crate::grid::Size;", "kinds/blocks/mod.rs": "use super::tiles::Label;" };
  expect(inCore(files)).toEqual(["kinds/blocks/mod.rs imports another kind: kinds/tiles/Label/"]);
});
