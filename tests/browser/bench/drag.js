// How far a dragged piece trails the finger, over the socket on a slow link.

import { setTimeout as sleep } from "node:timers/promises";
import { Game } from "../game.js";
import { Player } from "../player.js";
import { launchLinked } from "./link.js";
import { millis, report } from "./report.js";

const BYTES_PER_MS = 750_000 / 8 / 1000;
const ROUND_TRIP_MS = 100;

let isSlow = false;
let carried = 0;

/**
 * Passes bytes on no faster than the link would, and half a round trip late.
 * @param {import("node:net").Socket} from
 * @param {import("node:net").Socket} to
 */
function carry(from, to) {
	let freeAt = 0;
	let last = Promise.resolve();
	from.on("data", (bytes) => {
		carried += bytes.length;
		freeAt = Math.max(freeAt, performance.now()) + bytes.length / BYTES_PER_MS;
		freeAt = isSlow ? freeAt : 0;
		const arrival = sleep(
			Math.max(0, freeAt + ROUND_TRIP_MS / 2 - performance.now()),
		);
		last = Promise.all([last, arrival]).then(() => to.write(bytes));
	});
}

/** Runs in the page: a drag of one second, and then the wait for the last answer. */
async function drag() {
	const square = document.querySelector('[data-square="11"]');
	const { x, y, width } = square.getBoundingClientRect();
	const touch = (type, step) => {
		const [clientX, clientY] = [x + width / 2, y + width / 2 - 2 * step];
		const finger = {
			bubbles: true,
			pointerId: 1,
			buttons: 1,
			clientX,
			clientY,
		};
		square.dispatchEvent(new PointerEvent(type, finger));
	};
	touch("pointerdown", 0);
	for (let step = 1; step <= 60; step += 1) {
		await new Promise((resolve) => setTimeout(resolve, 1000 / 60));
		touch("pointermove", step);
	}
	const stopped = performance.now();
	while (document.querySelector("main[data-busy]")) {
		await new Promise((resolve) => setTimeout(resolve));
	}
	return performance.now() - stopped;
}

const game = await Game.start();
const browser = await launchLinked(game.address, (near, far) => {
	carry(near, far);
	carry(far, near);
});
try {
	const player = await Player.arrive(browser, { unpainted: true });
	await player.visit(game.address);
	await player.tapEach("size-classic", "friend", "pass-phone");
	await sleep(2000);
	[isSlow, carried] = [true, 0];
	const trail = await player.page.evaluate(drag);
	report("The link's round trip", millis(ROUND_TRIP_MS));
	report("The piece stops after the finger by", millis(trail));
	report("Carried both ways", `${Math.round(carried / 1000)} KB`);
} finally {
	await browser.close();
	await game.close();
}
