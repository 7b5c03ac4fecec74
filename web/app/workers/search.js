// Runs searches, one at a time, off the page's thread.

import { initSync, search } from "./engine.js";

/** @import { FromSearcher, ToSearcher } from "./messages" */

/** @type {Map<string, Blob>} */
let files = new Map();
let missing = "";

/**
 * The core calls this once for each file, and keeps its own copy.
 * @param {string} name
 */
function dataFile(name) {
	const file = files.get(name);
	if (!file) {
		missing = name;
		throw new Error(`${name} hasn't been downloaded`);
	}
	return new Uint8Array(new FileReaderSync().readAsArrayBuffer(file));
}

/**
 * @param {ToSearcher} request
 * @returns {FromSearcher}
 */
function answer(request) {
	files = request.files;
	try {
		initSync({ module: request.module });
		return { kind: "answer", answer: search(request.job, request.file) };
	} catch {
		return missing ? { kind: "needs", file: missing } : { kind: "panic" };
	}
}

Object.assign(globalThis, { dataFile });
addEventListener("message", ({ data }) => postMessage(answer(data)));
postMessage("loaded");
