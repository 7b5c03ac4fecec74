// Where the web app's files are. Each build has a folder of its own, so a page
// can never be given a file from another build.

import { HASHES } from "./hashes.js";

/** This build's folder. */
export const BUILD = new URL("../", import.meta.url);
/** The site's own address, at whatever path the host has put it. */
export const ROOT = new URL("../", BUILD);

/**
 * @typedef {object} SiteSettings What is in `site.json`.
 * @property {string | null} relay Without one, online play is hidden.
 * @property {string | null} [rehearsal] As in docs/contributing/testing.md.
 */

/**
 * Fails unless the bytes are the right ones. A public network's sign-in page may
 * answer for any address, and the browser may then have kept that answer.
 * @param {string} path One of those in `HASHES`.
 */
export function fetchChecked(path) {
	/** @param {RequestCache} cache */
	const ask = (cache) =>
		fetch(new URL(path, BUILD), { integrity: HASHES[path], cache });
	return ask("default").catch(() => ask("reload"));
}

/** @param {string} path One of those in `HASHES`. */
export function fetchBytes(path) {
	return fetchChecked(path).then((response) => response.arrayBuffer());
}
