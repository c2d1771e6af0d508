import js from "@eslint/js";
import globals from "globals";

// The scripts are not modules, which a sandboxed frame could not load, so they meet through these names.
const shared = {
  "input.js": { Mirror: "readonly" },
  "page.js": { Mirror: "readonly", isField: "readonly", listenToKeys: "readonly", listenToPointers: "readonly" },
  "loader.js": { Go: "readonly", fs: "readonly", quartetPacked: "writable" },
};

// Paths start at the top of the repository, since ESLint passes over files outside the folder that it is run in.
export default [
  js.configs.recommended,
  { files: ["assets/web/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["engine/classroom/**/*.js"], languageOptions: { sourceType: "module", globals: globals.browser } },
  ...Object.entries(shared).map(([file, names]) => ({ files: [`assets/web/${file}`], languageOptions: { globals: names } })),
];
