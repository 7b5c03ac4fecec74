// What wasm/search exports. `cargo xtask dist web` writes the script itself.

/** Calls the global `dataFile` for each file that it needs. */
export function search(job: string, file?: Uint8Array): string;

export function initSync(options: { module: WebAssembly.Module }): unknown;
