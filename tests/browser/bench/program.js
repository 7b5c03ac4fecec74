// Times every action through the program: from the page's report on the socket until its answer.
// docs/reference/figures.md has the command and the figures.

import { launchChromium } from "../chromium.js";
import { Game } from "../game.js";
import { Player } from "../player.js";
import { TABLET } from "./peer.js";
import { reportTour, saves, tour } from "./tour.js";

const browser = await launchChromium();
for (const [name, save] of Object.entries(saves())) {
	const game = await Game.start({ save });
	const player = await Player.arrive(browser, { ...TABLET, unpainted: true });
	await player.page.addInitScript(timeAnswers);
	await player.visit(game.address);
	const steps = await tour(player, async ({ x, y }) => {
		await player.page.touchscreen.tap(x, y);
		await player.settle();
		return player.page.evaluate("Math.max(0, ...waits.splice(0))");
	});
	const timed = steps.map((it) => ({ ...it, ms: it.result }));
	reportTour(`The program, on ${name}`, timed);
	await player.leave();
	await game.close();
}
await browser.close();

/** Runs in the page. */
function timeAnswers() {
	window.waits = [];
	const { send } = WebSocket.prototype;
	WebSocket.prototype.send = function (report) {
		const start = performance.now();
		const stop = ({ timeStamp }) => waits.push(timeStamp - start);
		if (/"tapAt"|"press"/.test(report)) {
			this.addEventListener("message", stop, { once: true, capture: true });
		}
		send.call(this, report);
	};
}
