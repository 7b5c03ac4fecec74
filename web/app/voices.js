// The recordings, which the site holds only in packs, so that a language is a few downloads.

import { BUILD } from "./site.js";

/**
 * For each clip, the number of its pack, and where it starts and ends there.
 * @typedef {Record<string, [pack: number, start: number, end: number]>} Places
 */

/** @type {Map<string, Places>} */
const placesByLanguage = new Map();

/**
 * @param {string} language
 * @param {string} file
 */
export async function fetchPackedClip(language, file) {
	const folder = new URL(`voice/${language}/`, BUILD);
	if (!placesByLanguage.has(language)) {
		const response = await fetch(new URL("places.json", folder));
		placesByLanguage.set(language, await response.json());
	}
	const [pack, start, end] = placesByLanguage.get(language)?.[file] ?? [];
	const response = await fetch(new URL(`${pack}.pack`, folder), {
		headers: { range: `bytes=${start}-${Number(end) - 1}` },
	});
	// A host may answer with the whole pack.
	const bytes = await response.arrayBuffer();
	return response.status === 206 ? bytes : bytes.slice(start, end);
}
