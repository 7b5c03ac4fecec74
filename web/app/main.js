// The web app's first script. It uses no recent syntax, so that a browser which
// is too old for the game can still say so.

import { sentence } from "./language.js";
import { fetchBytes, ROOT } from "./site.js";

/** @param {"too-old" | "not-loaded"} trouble */
function explain(trouble) {
	const splash = /** @type {HTMLElement} */ (document.querySelector("#splash"));
	const text = document.createElement("p");
	text.setAttribute("role", "alert");
	text.textContent = sentence(trouble);
	splash.append(text);
}

/** @param {unknown} error */
function giveUp(error) {
	console.error(error);
	if (error instanceof WebAssembly.CompileError) {
		explain("too-old");
		return;
	}
	explain("not-loaded");
	for (const type of ["pointerup", "keydown", "online"]) {
		addEventListener(type, () => location.reload());
	}
}

/** Asks for the large files at once, without waiting for the other scripts. */
function launch() {
	const loading = Promise.all([
		fetchBytes("app/core.wasm").then((bytes) => WebAssembly.compile(bytes)),
		fetch(new URL("site.json", ROOT)).then((file) => file.json()),
	]);
	const started = import("./start.js").then(({ start }) => start(loading));
	return Promise.all([loading, started]);
}

/** Safari 16.4 miscompiles WebAssembly's vector instructions, and 16.5 is known by this selector. */
const hasSoundVectors =
	!navigator.vendor.startsWith("Apple") ||
	CSS.supports("selector(:user-valid)");
/** Of all that the shell needs, browsers learnt this method last. */
const isRecent = "WebAssembly" in window && "toWellFormed" in String.prototype;

if (isRecent && hasSoundVectors) {
	launch().catch(giveUp);
} else {
	explain("too-old");
}
