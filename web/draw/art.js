// The pictures. They all come in one request, so that none is late in mid-move.

import { h } from "./dom.js";

/** @type {Map<string, string>} */
let drawings = new Map();
/** @type {Map<string, string>} */
const addresses = new Map();

export async function loadArt() {
	try {
		const response = await fetch(new URL("../art.json", import.meta.url));
		drawings = new Map(Object.entries(await response.json()));
	} catch {
		// Each picture is then fetched when it is first drawn.
	}
}

/** @param {string} name */
function addressOf(name) {
	const svg = drawings.get(name);
	if (svg && !addresses.has(name)) {
		const blob = new Blob([svg], { type: "image/svg+xml" });
		addresses.set(name, URL.createObjectURL(blob));
	}
	return (
		addresses.get(name) ?? new URL(`../art/${name}.svg`, import.meta.url).href
	);
}

/**
 * A picture, or nothing if it has no name.
 * @param {string} name
 * @param {string} role Its class.
 * @param {string} [spoken] Without this, screen readers pass over it.
 * @param {number} [opacity]
 */
export function art(name, role, spoken = "", opacity = 1) {
	if (!name) {
		return null;
	}
	return h("img", {
		class: role,
		src: addressOf(name),
		alt: spoken,
		draggable: "false",
		"data-art": name,
		vars: { opacity },
	});
}

/**
 * Hides an element until its pictures can be painted. A browser takes a moment even over
 * those that it has fetched, and meanwhile a map would be only bare circles.
 * @param {Element} element
 */
export async function awaitPictures(element) {
	const pictures = [...element.querySelectorAll("img")];
	const late = pictures.filter((picture) => !picture.complete);
	if (late.length > 0) {
		const veil = element.animate({ opacity: [0, 0] }, { fill: "forwards" });
		await Promise.allSettled(late.map((picture) => picture.decode()));
		veil.cancel();
	}
}
