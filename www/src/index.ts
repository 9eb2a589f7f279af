// The package: the engine's calls, and the page's own figures.
export * from "./engine/index.js";
export * from "./figure/api.js";
