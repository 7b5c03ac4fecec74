// Stands in for the device's share sheet, which keeps the text that it was last offered.

/** @param {import("./player.js").Player} player */
export function fitShareSheet(player) {
	return player.page.addInitScript(() => {
		navigator.share = async ({ text }) => {
			window.sharedText = text;
		};
	});
}

/**
 * The link at the end of that text.
 * @param {import("./player.js").Player} player
 * @returns {Promise<string>}
 */
export async function takeSharedLink(player) {
	const shared = await player.page.waitForFunction(() => window.sharedText);
	await player.page.evaluate("delete window.sharedText");
	return (await shared.jsonValue()).split(" ").at(-1);
}
