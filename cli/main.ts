#!/usr/bin/env node
// The `slidelab` command. It uses the package's public API and nothing else.
import { readFileSync } from "node:fs";
import { init, say } from "slidelab";
import { answerAll } from "./batch.js";
import { EXIT, failureOf, raise } from "./failure.js";
import { languageIn, parse } from "./options.js";
import { print, warn } from "./terminal.js";

function version(): string {
  return JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8")).version;
}

// These two bring libraries that every other command would only wait for.
const serve = async (port: number | undefined) => (await import("./serve.js")).serve(port);
const marking = () => import("./tasks/mark.js");

async function main(): Promise<number> {
  const args = process.argv.slice(2);
  await init({ language: languageIn(args) }).catch((thrown) => raise({ ...failureOf(thrown), code: "usage" }));
  const { command, files, options } = parse(args);
  if (command === "help") await print(say("command-help"));
  else if (command === "version") await print(version());
  else if (command === "serve") await print(say("command-serving", { address: await serve(options.port) }));
  else if (command === "mark") return (await marking()).markAll(files, options);
  else return answerAll(command, files, options);
  return EXIT.answered;
}

// Nothing can be made printable without the engine, and an uncaught error would exit with 1, which means "impossible".
await init().catch((thrown) => {
  console.error(`slidelab: ${failureOf(thrown).message}`);
  process.exit(EXIT.internal);
});
process.exitCode = await main().catch((thrown) => {
  const { code, message } = failureOf(thrown);
  warn(`slidelab: ${message}`);
  if (code === "usage") warn(say("command-see-help"));
  return EXIT[code];
});
