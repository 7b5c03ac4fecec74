// Times every action through the program: from a report on its socket until the next screen there.
// docs/reference/figures.md has the command and the figures.

import { Game } from "../game.js";
import { Player } from "../player.js";
import { launchLinked } from "./link.js";
import { TABLET } from "./peer.js";
import { reportTour, saves, tour } from "./tour.js";

/** @import { Socket } from "node:net" */

/** In milliseconds. */
const waits = [];

/**
 * Timed in the page, an answer would wait for the browser's frames.
 * @param {Socket} browser
 * @param {Socket} program
 */
function timeAnswers(browser, program) {
	const TEXT_FRAME = 0x81;
	let asked;
	browser.on("data", (bytes) => {
		if (bytes[0] === TEXT_FRAME) {
			asked ??= performance.now();
		}
		program.write(bytes);
	});
	program.on("data", (bytes) => {
		if (asked && bytes.includes('"heard"')) {
			waits.push(performance.now() - asked);
			asked = undefined;
		}
		browser.write(bytes);
	});
}

for (const [name, save] of Object.entries(saves())) {
	const game = await Game.start({ save });
	const browser = await launchLinked(game.address, timeAnswers);
	const player = await Player.arrive(browser, { ...TABLET, unpainted: true });
	await player.visit(game.address);
	const steps = await tour(player, async ({ x, y }) => {
		waits.length = 0;
		await player.page.touchscreen.tap(x, y);
		await player.settle();
		return Math.max(0, ...waits);
	});
	const timed = steps.map((it) => ({ ...it, ms: it.result }));
	reportTour(`The program, on ${name}`, timed);
	await browser.close();
	await game.close();
}
