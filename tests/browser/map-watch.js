// Watches every frame in which the map could be seen.

/** @import { Player } from "./player.js" */

/** Runs in the page, until the map is seen whole. Gives the most pictures that it ever lacked. */
function watchFrames() {
	return new Promise((resolve) => {
		let most = 0;
		const look = () => {
			const map = document.querySelector("[data-screen=lessons] .scroll");
			if (map && getComputedStyle(map).opacity !== "0") {
				const pictures = [...map.querySelectorAll("img")];
				const lacking = pictures.filter((it) => !(it.naturalWidth > 1)).length;
				most = Math.max(most, lacking);
				if (lacking === 0) {
					return resolve(most);
				}
			}
			requestAnimationFrame(look);
		};
		look();
	});
}

/**
 * Opens the map from home, and counts the pictures that it was ever seen without.
 * @param {Player} player
 */
export async function picturesMissingFromMap(player) {
	const watching = player.page.evaluate(watchFrames);
	await player.tap("lessons");
	return watching;
}
