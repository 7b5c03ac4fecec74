// The pictures. They all come in one request, so that none is late in mid-move. Until it has
// been answered, each is fetched when it is first drawn.

import { h } from "./dom.js";

/** More than any two screens have. */
const MOST_HELD = 200;
/** A picture with no source at all would be laid out as its words. */
const BLANK =
	"data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==";

/** @type {Record<string, string | undefined>} */
let drawings = {};
/**
 * A browser parses a picture again once nothing holds it. The latest to be used come last.
 * @type {Map<string, { address: string, holder: HTMLImageElement }>}
 */
const held = new Map();
/** @type {WeakMap<HTMLImageElement, object>} */
const shown = new WeakMap();
/**
 * Elements whose pictures have yet to be parsed.
 * @type {Set<HTMLImageElement>}
 */
const waiting = new Set();
/** @type {Promise<void> | undefined} */
let filling;
const tasks = new MessageChannel();

export async function loadArt() {
	try {
		const response = await fetch(new URL("../art.json", import.meta.url));
		drawings = await response.json();
		// Those that came one by one are not in the offline copy.
		held.clear();
	} catch {
		// The pictures go on coming one by one.
	}
}

/**
 * @param {string} name
 * @param {string} role Its class.
 * @param {string} [style]
 * @param {string} [spoken] Without this, screen readers pass over it.
 */
export function art(name, role, style = undefined, spoken = "") {
	return h("img", { class: role, alt: spoken, "data-art": name, style, drawn });
}

/** @param {HTMLElement} element */
function drawn(element) {
	const image = /** @type {HTMLImageElement} */ (element);
	if (held.has(nameOf(image))) {
		fill(image);
	} else {
		if (image.alt && !shown.has(image)) {
			image.src = BLANK;
		}
		waiting.add(image);
		filling ??= fillWaiting();
	}
}

/** A browser parses a picture as soon as it has the address, so each gets a task to itself. */
async function fillWaiting() {
	await nextTask();
	for (const image of waiting) {
		if (!held.has(nameOf(image))) {
			await nextTask();
		}
		waiting.delete(image);
		fill(image);
	}
	filling = undefined;
}

/** A timer would be held back by some milliseconds each time. */
function nextTask() {
	tasks.port2.postMessage(null);
	return new Promise((resolve) => {
		tasks.port1.onmessage = resolve;
	});
}

/** @param {HTMLImageElement} image */
function nameOf(image) {
	return image.getAttribute("data-art") ?? "";
}

/** @param {HTMLImageElement} image */
function fill(image) {
	const name = nameOf(image);
	const picture = held.get(name) ?? hold(name);
	held.delete(name);
	held.set(name, picture);
	if (shown.get(image) !== picture) {
		shown.set(image, picture);
		image.src = picture.address;
	}
	if (held.size > MOST_HELD) {
		const [oldest] = held.keys();
		held.delete(oldest);
	}
}

/** @param {string} name */
function hold(name) {
	const svg = drawings[name];
	const address = svg
		? `data:image/svg+xml,${svg.replace(/[%#\n]/g, encodeURIComponent)}`
		: new URL(`../art/${name}.svg`, import.meta.url).href;
	return { address, holder: Object.assign(new Image(), { src: address }) };
}

/** @param {Element} element */
function latePictures(element) {
	const pictures = [...element.querySelectorAll("img")];
	return pictures.filter((it) => waiting.has(it) || !it.complete);
}

/** @param {Element} element */
export async function picturesLoaded(element) {
	const late = latePictures(element);
	await filling;
	await Promise.allSettled(late.map((picture) => picture.decode()));
}

/**
 * Hides an element until its pictures can be painted. A browser takes a moment even over
 * those that it has fetched, and meanwhile a map would be only bare circles.
 * @param {Element} element
 */
export async function awaitPictures(element) {
	if (latePictures(element).length > 0) {
		const veil = element.animate({ opacity: [0, 0] }, { fill: "forwards" });
		await picturesLoaded(element);
		veil.cancel();
	}
}
