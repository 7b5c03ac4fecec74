// The unit of the page's CPU time: the longest task as a piece is picked up on lichess's board.

import { fileURLToPath } from "node:url";
import { Player, SIZES } from "../player.js";
import { percentile } from "./report.js";
import { cost, traceTap } from "./trace.js";

/** @import { Browser } from "playwright-core" */

export const TABLET = { by: "touch", size: SIZES.tablet, density: 2 };

const PEER = fileURLToPath(
	new URL("../node_modules/@lichess-org/chessground/", import.meta.url),
);
const BOARD = 800;
const PAGE = `<!doctype html><body style="margin: 0">
${["base", "brown", "cburnett"].map((it) => `<link rel="stylesheet" href="assets/chessground.${it}.css">`).join("")}
<div id="board" style="width: ${BOARD}px; height: ${BOARD}px"></div>
<script type="module">
	import { Chessground } from "./dist/chessground.min.js";
	const dests = new Map([..."abcdefgh"].map((file) => [file + 2, [file + 3, file + 4]]));
	Chessground(board, { movable: { free: false, color: "white", dests } });
</script>`;

/**
 * In milliseconds: the median of sixteen pawns, each picked up in turn.
 * @param {Browser} browser
 */
export async function measureUnit(browser) {
	const player = await Player.arrive(browser, TABLET);
	await player.page.route("**", (route) => {
		const path = new URL(route.request().url()).pathname.slice(1);
		return route.fulfill(
			path ? { path: PEER + path } : { contentType: "text/html", body: PAGE },
		);
	});
	await player.page.goto("http://localhost/");
	const times = [];
	for (let pawn = 0; pawn < 16; pawn += 1) {
		const [x, y] = [pawn % 8, 6].map((it) => ((it + 0.5) * BOARD) / 8);
		times.push(cost(await traceTap(player.tools, { x, y }, 150)).longest);
		await player.page.locator("square.selected:visible").waitFor();
	}
	await player.leave();
	return percentile(times, 0.5);
}
