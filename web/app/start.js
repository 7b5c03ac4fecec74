// Starts the game in this page.

import { useClipSource } from "../device/clips.js";
import { loadArt, picturesLoaded } from "../draw/art.js";
import { startShell } from "../shell.js";
import { LANGUAGES, loadCatalogues } from "./catalogues.js";
import { instantiate } from "./core-instance.js";
import { PageGame } from "./page-game.js";
import { SaveStore } from "./save-store.js";
import { fetchPackedClip } from "./voices.js";

/** @import { SiteSettings } from "./site.js" */

/**
 * The save is read while the rest is still loading. A first visit waits only for its own language
 * and its first screen's pictures, while the offline copy has everything at hand.
 * @param {Promise<[WebAssembly.Module, SiteSettings]>} loading
 */
export async function start(loading) {
	const store = new SaveStore();
	const isKept = Boolean(navigator.serviceWorker?.controller);
	const loadAll = () => Promise.all([loadArt(), loadCatalogues(LANGUAGES)]);
	const [[module, settings]] = await Promise.all([
		loading,
		store.takeOver(),
		isKept ? loadAll() : loadCatalogues([document.documentElement.lang]),
	]);
	await instantiate(module);
	useClipSource(fetchPackedClip);
	const game = startShell(
		(listener) => new PageGame(listener, { settings, store }),
	);

	// The game starts in a microtask.
	await Promise.resolve();
	await picturesLoaded(document.body);
	document.querySelector("#splash")?.remove();
	await document.fonts.ready;
	if (!isKept) {
		// Whatever fails is fetched again when it is needed.
		loadAll().catch(() => {});
	}
	game.beginDownload();
}
