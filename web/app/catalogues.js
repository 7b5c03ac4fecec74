// Each language's sentences. A first visit waits for only one of them.

import { HASHES } from "./hashes.js";
import { fetchBytes } from "./site.js";

export const LANGUAGES = Object.keys(HASHES).flatMap(
	(path) => /^data\/(\w+)\.ftl$/.exec(path)?.[1] ?? [],
);

/** @type {Map<string, Uint8Array>} */
const catalogues = new Map();
/**
 * Some are on their way. It ends once they have arrived or failed.
 * @type {Promise<void> | undefined}
 */
export let arriving;

/** The core has asked for a language that hasn't arrived, and must start again once it has. */
export class CatalogueMissing extends Error {}

/** @param {string[]} languages */
export function loadCatalogues(languages) {
	/** @param {string} name */
	const load = async (name) =>
		catalogues.has(name) ||
		catalogues.set(name, new Uint8Array(await fetchBytes(`data/${name}`)));
	const loads = languages.map((tag) => load(`${tag}.ftl`));
	arriving = Promise.allSettled(loads).then(() => {
		arriving = undefined;
	});
	return Promise.all(loads);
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
