// What Go's wasm_exec.js and the release builder give the scripts.
declare class Go {
  env: Record<string, string>;
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
declare const fs: { writeSync(file: number, bytes: Uint8Array): number };
declare let quartetPacked: string;
declare const release: string;
declare const files: Record<string, string>;
