import js from "@eslint/js";
import globals from "globals";

// The scripts are not modules, which a sandboxed frame could not load, so they meet through these names.
const shared = {
  "input.js": { Mirror: "readonly" },
  "page.js": { Mirror: "readonly", isField: "readonly", listenToKeys: "readonly", listenToPointers: "readonly" },
  "loader.js": { Go: "readonly", fs: "readonly", quartetPacked: "writable" },
};

export default [
  js.configs.recommended,
  { files: ["*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  ...Object.entries(shared).map(([file, names]) => ({ files: [file], languageOptions: { globals: names } })),
];
