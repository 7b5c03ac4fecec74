// Runs each search in a worker. A busy worker hears no messages, so a search is
// cancelled by ending its worker. One idle worker is kept for the next.

import { reportMissingAsset } from "../assets.js";
import { HASHES } from "./hashes.js";
import { BUILD, fetchChecked } from "./site.js";

/** @import { FromSearcher, Job, ToSearcher } from "./workers/messages" */

/** How long to wait before trying a failed download again. */
const RETRY_MS = 2000;
const ENGINE_FILES = Object.keys(HASHES).flatMap(
	(path) => /^data\/(.+)/.exec(path)?.[1] ?? [],
);
/** The searches' own module, which is one of those files. */
const MODULE = "engine.wasm";

export class Searches {
	/** @type {WebAssembly.Module | undefined} */
	#module;
	#reportWaiting;
	/** @type {Worker | undefined} */
	#idle;
	/**
	 * A blob goes to a worker without being copied.
	 * @type {Map<string, Blob>}
	 */
	#files = new Map();
	/** @type {Map<string, Promise<void>>} */
	#loading = new Map();
	#isPrepared = false;

	/**
	 * @param {(isWaiting: boolean) => void} reportWaiting Hears when a search is held up by a download.
	 */
	constructor(reportWaiting) {
		this.#reportWaiting = reportWaiting;
	}

	/** Reads the engine's files ahead of need. */
	prepare() {
		if (!this.#isPrepared) {
			this.#isPrepared = true;
			Promise.allSettled(ENGINE_FILES.map((name) => this.#load(name)));
		}
	}

	/**
	 * Fails if the search panics or is cancelled.
	 * @param {Job} job
	 * @param {AbortSignal} cancelled
	 * @returns {Promise<string>}
	 */
	async run(job, cancelled) {
		this.prepare();
		for (;;) {
			const reply = await this.#ask(job, cancelled);
			if (reply.kind === "answer") {
				return reply.answer;
			}
			if (reply.kind === "panic") {
				throw new Error("a search has panicked");
			}
			await this.#waitFor(reply.kind === "needs" ? reply.file : "", cancelled);
		}
	}

	/**
	 * @param {Job} job
	 * @param {AbortSignal} cancelled
	 * @returns {Promise<FromSearcher | { kind: "unloaded" }>}
	 */
	async #ask(job, cancelled) {
		if (!this.#module) {
			return { kind: "needs", file: MODULE };
		}
		const isNew = !this.#idle;
		const worker = this.#idle ?? newWorker();
		this.#idle = undefined;
		/** @type {ToSearcher} */
		const message = { module: this.#module, files: this.#files, ...job };

		/** @type {FromSearcher | { kind: "unloaded" }} */
		const reply = await new Promise((resolve) => {
			// A file is moved and not copied, so it must not go to a worker that never loads.
			const send = () =>
				worker.postMessage(message, job.file ? [job.file.buffer] : []);
			worker.onmessage = ({ data }) =>
				data === "loaded" ? send() : resolve(data);
			worker.onerror = () => resolve({ kind: "unloaded" });
			cancelled.onabort = () => resolve({ kind: "unloaded" });
			if (!isNew) {
				send();
			}
		});
		// WebAssembly's memory never shrinks, so a worker that has read a file is not kept.
		if (reply.kind === "answer" && !this.#idle && !job.file) {
			this.#idle = worker;
		} else {
			worker.terminate();
		}
		cancelled.throwIfAborted();
		return reply;
	}

	/**
	 * @param {string} file Empty if it is the worker's own script that didn't come.
	 * @param {AbortSignal} cancelled
	 */
	async #waitFor(file, cancelled) {
		const pause = () => {
			reportMissingAsset();
			return new Promise((resolve) => setTimeout(resolve, RETRY_MS));
		};
		// A wait that is over by then isn't worth a word.
		const timer = setTimeout(() => this.#reportWaiting(true), RETRY_MS / 2);
		const end = () => {
			clearTimeout(timer);
			this.#reportWaiting(false);
		};
		cancelled.onabort = end;
		do {
			await (file ? this.#load(file).catch(pause) : pause());
			cancelled.throwIfAborted();
		} while (file && !this.#files.has(file));
		end();
	}

	/** @param {string} name */
	#load(name) {
		const loading = this.#loading.get(name) ?? this.#fetch(name);
		this.#loading.set(name, loading);
		loading.catch(() => this.#loading.delete(name));
		return loading;
	}

	/** @param {string} name */
	async #fetch(name) {
		const file = await (await fetchChecked(`data/${name}`)).blob();
		if (name === MODULE) {
			this.#module = await WebAssembly.compile(await file.arrayBuffer());
		}
		this.#files.set(name, file);
	}
}

function newWorker() {
	const script = new URL("app/workers/search.js", BUILD);
	return new Worker(script, { type: "module" });
}
