// What passes between the page and its workers.

/** Whether the game would start with no network, as in core/src/app/kit/web_app.rs. */
export type Offline =
	"downloading" | "ready" | "incomplete" | "full" | "blocked" | "unavailable";

/** What the service worker tells a page. */
export interface OfflineNews {
	offline: Offline;
	/** The languages whose recordings are all kept. */
	voices: string[];
}

/** A page asks for the offline copy to be made whole, with these languages' recordings. */
export type ToServiceWorker = "take over" | { voices: string[] };

export interface Job {
	job: string;
	/** The file that the job reads, if any. */
	file?: Uint8Array<ArrayBuffer>;
}

export interface ToSearcher extends Job {
	module: WebAssembly.Module;
	/** Each of the engine's files that has arrived, by its name. */
	files: Map<string, Blob>;
}

/** After anything but an answer, the worker is of no more use. */
export type FromSearcher =
	| { kind: "answer"; answer: string }
	| { kind: "needs"; file: string }
	| { kind: "panic" };
