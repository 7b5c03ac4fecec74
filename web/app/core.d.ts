// What wasm/src exports. `cargo xtask dist web` writes the script itself.

export class Core {
	/** Takes a `PageHost`, a `SaveStore` and JSON. It calls the global `dataFile` for each catalogue. */
	constructor(host: object, store: object, settings: string);
	input(input: string): void;
	fileOpened(contents: Uint8Array): void;
	status(status: string): void;
	/** The tags of the languages whose recordings are wanted, with spaces between. */
	voicesInUse(): string;
	timer(ticket: number): void;
	answer(ticket: number, answer: string): void;
	fault(): void;
	written(revision: number, ok: boolean): void;
	free(): void;
}

export function memoryBytes(): number;

export function initSync(options: { module: WebAssembly.Module }): unknown;

/** Replaces the module's instance with a new one. */
export function __wbg_reset_state(): void;

export default function load(options: {
	module_or_path: WebAssembly.Module;
}): Promise<unknown>;
