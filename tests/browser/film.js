// Films the game, to look at its motion frame by frame.
//
// Screenshots are too slow to keep up with it. So the screens are first recorded in real time,
// and then shown again to a page whose animations are held at each frame's moment.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { launchChromium } from "./chromium.js";
import { Game, TARGET } from "./game.js";
import { playJourney } from "./journey.js";
import { Player, SIZES } from "./player.js";

/** @import { Browser } from "playwright-core" */
/** @import { Device } from "./player.js" */

const USAGE = `Usage: node tests/browser/film.js [OPTIONS] STEP...

A step is a square's number, a control's id, or a pause such as 3s.

  --after FILE    First play this journey, unfilmed, and reopen the game
  --lines N       Play only so many of its lines
  --size NAME     ${Object.keys(SIZES).join(", ")} [phone]
  --every MS      The time between frames [250]
  --still         Ask for reduced motion
  --out DIR       Where the frames go [target/screenshots/film]`;

const { values: options, positionals: steps } = parseArgs({
	allowPositionals: true,
	options: {
		after: { type: "string" },
		lines: { type: "string", default: "Infinity" },
		size: { type: "string", default: "phone" },
		every: { type: "string", default: "250" },
		still: { type: "boolean" },
		out: { type: "string", default: join(TARGET, "screenshots/film") },
	},
});
const size = Object.entries(SIZES).find(([name]) => name === options.size)?.[1];
if (steps.length === 0 || !size) {
	console.log(USAGE);
	process.exit(2);
}
/** @type {Device} */
const device = { size, still: options.still };

/** @typedef {{ at: number, text: string }} Shown A message, at a time from the first step. */

/**
 * @param {Browser} browser
 * @param {Game} game
 * @param {string} file
 */
async function setTheScene(browser, game, file) {
	const lines = readFileSync(file, "utf8").split("\n");
	const part = join(options.out, "scene.journey");
	writeFileSync(part, lines.slice(0, Number(options.lines)).join("\n"));
	const player = await Player.arrive(browser, { unpainted: true });
	await playJourney(part, { game, player });
	await player.settle();
	await player.leave();
}

/**
 * @param {Browser} browser
 * @param {Game} game
 */
async function record(browser, game) {
	const player = await Player.arrive(browser, { ...device, unpainted: true });
	/** @type {Shown[]} */
	const shown = [];
	player.page.on("websocket", (socket) =>
		socket.on("framereceived", ({ payload }) => {
			shown.push({ at: performance.now(), text: String(payload) });
		}),
	);
	await player.visit(game.address);
	const start = performance.now();
	for (const step of steps) {
		const seconds = /^([\d.]+)s$/.exec(step)?.[1];
		const mark = /^\d+$/.test(step) ? "square" : "control";
		await (seconds
			? sleep(1000 * Number(seconds))
			: player.page.click(`[data-${mark}="${step}"]`, { force: true }));
	}
	const length = performance.now() - start;
	await player.leave();
	const messages = shown
		.filter(({ text }) => JSON.parse(text).kind !== "command")
		.map(({ at, text }) => ({ at: at - start, text }));
	return { messages, length };
}

/**
 * Runs in the page. An animation that is new is taken to have begun `now`.
 * @param {number} now
 */
async function holdAnimations(now) {
	await new Promise(requestAnimationFrame);
	for (const animation of document.getAnimations()) {
		animation.id ||= String(now);
		const time = now - Number(animation.id);
		const end = Number(animation.effect?.getComputedTiming().endTime);
		animation.pause();
		animation.currentTime = time;
		if (time >= end) {
			animation.finish();
		}
	}
}

/**
 * @param {Browser} browser
 * @param {Game} game
 * @param {{ messages: Shown[], length: number }} recording
 */
async function develop(browser, game, { messages, length }) {
	const { page, tools } = await Player.arrive(browser, device);
	/** @type {import("playwright-core").WebSocketRoute[]} */
	const sockets = [];
	await page.routeWebSocket(/./, (socket) => sockets.push(socket));
	await page.goto(game.address);
	await tools.send("Animation.setPlaybackRate", { playbackRate: 0 });
	while (sockets.length === 0) {
		await sleep(50);
	}
	for (let now = 0; now <= length; now += Number(options.every)) {
		while (messages[0]?.at <= now) {
			const [{ at, text }] = messages.splice(0, 1);
			sockets[0].send(text);
			await page.evaluate(() => new Promise(requestAnimationFrame));
			await page.evaluate(holdAnimations, at);
		}
		await page.evaluate(holdAnimations, now);
		await page.waitForFunction(() =>
			[...document.images].every((image) => image.complete),
		);
		const name = `${String(now).padStart(5, "0")}.png`;
		await page.screenshot({ path: join(options.out, name) });
	}
}

mkdirSync(options.out, { recursive: true });
const browser = await launchChromium();
const game = await Game.start();
try {
	if (options.after) {
		await setTheScene(browser, game, options.after);
	}
	await game.stop();
	await game.resume({ rehearsal: "" });
	await develop(browser, game, await record(browser, game));
	console.log(options.out);
} finally {
	await game.close();
	await browser.close();
}
