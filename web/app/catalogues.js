// Each language's sentences. A first visit waits for only one of them.

import { HASHES } from "./hashes.js";
import { fetchBytes } from "./site.js";

export const LANGUAGES = Object.keys(HASHES).flatMap(
	(path) => /^data\/(\w+)\.ftl$/.exec(path)?.[1] ?? [],
);

/** @type {Map<string, Uint8Array>} */
const catalogues = new Map();

/** The core has asked for a language that hasn't arrived, and must start again once it has. */
export class CatalogueMissing extends Error {}

/** @param {string[]} languages */
export function loadCatalogues(languages) {
	/** @param {string} name */
	const load = async (name) =>
		catalogues.has(name) ||
		catalogues.set(name, new Uint8Array(await fetchBytes(`data/${name}`)));
	return Promise.all(languages.map((tag) => load(`${tag}.ftl`)));
}

export function hasAllCatalogues() {
	return catalogues.size === LANGUAGES.length;
}

/**
 * The core calls this.
 * @param {string} name
 */
function dataFile(name) {
	const catalogue = catalogues.get(name);
	if (!catalogue) {
		throw new CatalogueMissing(name);
	}
	return catalogue;
}

Object.assign(globalThis, { dataFile });
