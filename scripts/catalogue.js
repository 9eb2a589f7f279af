// Turns the Fluent catalogues into modules: the types of the messages, and each language in the parts that load apart.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, posix } from "node:path";
import { Message, parse, Resource, serialize, Visitor } from "@fluent/syntax";
import { BINDINGS } from "./engines.js";
import { fail } from "./shell.js";

export const CATALOGUE = "www/src/engine/catalogue";

/** Where the English stands, in an `en.ftl` for each folder. */
const ROOTS = ["crate/core/src", "www/src", "cli"];

const filesIn = (folder, pattern) =>
  (existsSync(folder) ? readdirSync(folder, { recursive: true }) : [])
    .map((path) => posix.join(folder, path.replaceAll("\\", "/")))
    .filter((path) => pattern.test(path))
    .sort();

/** The messages of some Fluent files, as a map from each name to `{ path, message }`. */
export function readMessages(paths) {
  const messages = new Map();
  for (const path of paths) {
    for (const entry of parse(readFileSync(path, "utf8"), { withSpans: false }).body) {
      if (entry.type === "Junk" || entry.type === "Term")
        fail(`${path} has an entry that is no message:\n${entry.content ?? entry.id.name}`);
      if (entry.type !== "Message") continue;
      const other = messages.get(entry.id.name);
      if (other) fail(`The message ${entry.id.name} stands in both ${other.path} and ${path}.`);
      messages.set(entry.id.name, { path, message: new Message(entry.id, entry.value) });
    }
  }
  return messages;
}

export const readEnglish = () => readMessages(ROOTS.flatMap((root) => filesIn(root, /\/en\.ftl$/)));

export const fluentText = (messages) => serialize(new Resource(messages), {});

export function argumentsOf(message) {
  const names = new Set();
  const visitor = new Visitor();
  visitor.visitVariableReference = ({ id }) => names.add(id.name);
  visitor.visit(message);
  return [...names].sort();
}

/** The text of a module, and of all that it imports before it runs. */
function earlyCode(entry) {
  const texts = new Map([[entry, ""]]);
  for (const path of texts.keys()) {
    texts.set(path, readFileSync(path, "utf8"));
    for (const [, to] of texts.get(path).matchAll(/^(?:import|export) (?!type )[^;]*?from "(\.[^"]*)\.js";/gm)) {
      const found = [".ts", ".tsx"].map((ending) => posix.join(dirname(path), to + ending)).find(existsSync);
      if (found && !found.startsWith(CATALOGUE) && !texts.has(found)) texts.set(found, "");
    }
  }
  return [...texts.values()].join("\n");
}

/** The names in each part. `first` has just those that the first screen's code or the starter engine spells out. */
function partsOf(english) {
  const [code, starter] = [earlyCode("www/src/main.tsx"), readFileSync(join(BINDINGS, "starter_bg.wasm"))];
  const packaged = earlyCode("www/src/index.ts");
  const parts = { first: [], engine: [], page: [], package: [] };
  for (const [id, { path }] of english) {
    const isEngine = /^(crate|www\/src\/engine)\//.test(path);
    if (isEngine || path.startsWith("cli/") || packaged.includes(`"${id}"`)) parts.package.push(id);
    if (path.startsWith("cli/") || path.startsWith("www/src/engine/api/")) continue;
    const isFirst = code.includes(`"${id}"`) || (isEngine && starter.includes(id));
    parts[isFirst ? "first" : isEngine ? "engine" : "page"].push(id);
  }
  return parts;
}

/** Each `translations/<language>.ftl` is a language. A message that it lacks stays English. */
export function writeCatalogue({ translations = "translations", out = CATALOGUE } = {}) {
  const english = readEnglish();
  const others = filesIn(translations, /\.ftl$/).map((path) => [basename(path, ".ftl"), readMessages([path])]);
  const write = (name, ...lines) => {
    mkdirSync(dirname(join(out, name)), { recursive: true });
    writeFileSync(join(out, name), `// Written by scripts/catalogue.js.\n${lines.join("\n")}\n`);
  };
  rmSync(out, { recursive: true, force: true });

  const union = (message) =>
    argumentsOf(message)
      .map((name) => `"${name}"`)
      .join(" | ") || "never";
  const fields = [...english].map(([id, { message }]) => `  "${id}": ${union(message)};`);
  write("messages.ts", "/** Each message's arguments. */", "export interface Messages {", ...fields, "}");

  for (const [part, ids] of Object.entries(partsOf(english))) {
    for (const [language, own] of [["en", english], ...others]) {
      const source = fluentText(ids.map((id) => (own.get(id) ?? english.get(id)).message));
      write(`${language}/${part}.ts`, `export default ${JSON.stringify(source)} as string;`);
    }
  }

  // The English that is needed at once is part of the code. All else is fetched.
  const index = (name, eager, later) => {
    const loader = (language, part) => `${part}: () => import("./${language}/${part}.js")`;
    const row = (language, parts) => `  "${language}": { ${parts.map((part) => loader(language, part)).join(", ")} },`;
    write(
      name,
      `export { default as first } from "./en/${eager}.js";`,
      "export const languages: Record<string, Partial<Record<string, () => Promise<{ default: string }>>>> = {",
      row("en", later),
      ...others.map(([language]) => row(language, [eager, ...later])),
      "};",
    );
  };
  index("page.ts", "first", ["engine", "page"]);
  index("package.ts", "package", []);
}
