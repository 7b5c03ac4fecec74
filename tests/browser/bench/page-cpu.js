// The CPU time of the page's own thread, in units of what lichess's board takes in the same run.

import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium } from "../chromium.js";
import { Player } from "../player.js";
import { FileHost } from "../web-app/file-host.js";
import { awaitDownload, visitWithSave } from "../web-app/steps.js";
import { measureUnit, TABLET } from "./peer.js";
import { percentile, report } from "./report.js";
import { reportTour, saves, tour } from "./tour.js";
import { cost, touch, trace, traceTap } from "./trace.js";

/** @import { Keep } from "./web-app.js" */

/** Has heard the story's opening, so the trail leads straight to the map. */
const BEGUN = JSON.stringify({
	version: 3,
	current: 0,
	profiles: [{ story: { begun: ["meadow"] } }],
});
/** Both sides' first moves on Classic, none of them a jump. */
const OPENING = [
	[11, 15],
	[23, 19],
	[8, 11],
	[22, 17],
	[4, 8],
	[17, 13],
	[15, 18],
	[24, 20],
];

/**
 * An installed game, at its home screen.
 * @param {Keep} keep
 * @param {string} save
 */
async function install(keep, save, rehearsal = "") {
	const host = keep(await FileHost.start({ rehearsal }));
	const browser = keep(await launchChromium());
	const player = await Player.arrive(browser, TABLET);
	await visitWithSave(player, host.address, save);
	if (await player.page.locator("[data-screen=chooser]").count()) {
		await player.tapEach("bear", "back");
	}
	await awaitDownload(player);
	return { host, browser, player };
}

/**
 * @param {Player} player
 * @param {string} selector
 * @param {number} ms
 */
async function tapCost(player, selector, ms) {
	const events = await traceTap(
		player.tools,
		await player.middleOf(selector),
		ms,
	);
	await player.settle();
	return cost(events);
}

/**
 * Two friends play the same opening twice.
 * @param {Player} player
 */
async function liftsAndMoves(player) {
	await player.tapEach("size-classic", "friend", "pass-phone");
	const [lifts, moves] = [[], []];
	for (const _round of [1, 2]) {
		if (await player.page.locator("[data-control=restart]").count()) {
			await player.tap("restart");
			await player.page
				.locator(".question button")
				.last()
				.click()
				.catch(() => {});
			await sleep(1000);
		}
		for (const [from, to] of OPENING) {
			lifts.push(await tapCost(player, `[data-square="${from}"]`, 300));
			moves.push(await tapCost(player, `[data-square="${to}"]`, 700));
		}
	}
	return { lifts, moves };
}

/** @param {Keep} keep */
export async function cpu(keep) {
	const { host, browser, player } = await install(keep, BEGUN);
	const unit = await measureUnit(browser);
	report("The unit", `${unit.toFixed(2)} ms`);
	const inUnits = (name, times) => {
		const [median, worst] = [0.5, 1].map((it) =>
			(percentile(times, it) / unit).toFixed(1),
		);
		report(name, `${median} units, at worst ${worst}, of ${times.length}`);
	};

	const [launches, maps, opens] = [[], [], []];
	for (let run = 0; run < 5; run += 1) {
		await player.page.goto("about:blank");
		await player.tools.send("HeapProfiler.collectGarbage");
		const launch = () => player.page.goto(host.address).then(() => sleep(1500));
		launches.push(cost(await trace(player.tools, launch)).total);
		for (const id of ["lessons", "robo", "shelf", "puzzles", "settings"]) {
			const { total, longest } = await tapCost(
				player,
				`[data-control=${id}]`,
				900,
			);
			maps.push(...(id === "lessons" ? [total] : []));
			opens.push(
				longest,
				(await tapCost(player, "[data-control=back]", 600)).longest,
			);
		}
	}
	inUnits("An installed launch, all its CPU time", launches);
	inUnits("The map's first opening, all its CPU time", maps);
	inUnits("A screen's opening, its longest task", opens);

	const { lifts, moves } = await liftsAndMoves(player);
	inUnits(
		"A lift, its longest task",
		lifts.map((it) => it.longest),
	);
	inUnits(
		"A move, its longest task",
		moves.map((it) => it.longest),
	);
	const large = await install(keep, saves()["the largest save"]);
	const [small, big] = [moves, (await liftsAndMoves(large.player)).moves].map(
		(all) =>
			percentile(
				all.map((it) => it.total),
				0.5,
			),
	);
	report(
		"A move with the largest save, against a new one",
		`${(big / small).toFixed(2)} times`,
	);
}

/**
 * A win that earns a first star. A frame may lay out or paint only when the core has sent a screen.
 * @param {Keep} keep
 */
export async function celebration(keep) {
	const game = {
		size: "mini",
		start: "B:W8:B5",
		draw_rule: "standard",
		moves: [],
	};
	const slot = { rival: { computer: "robo" }, game, seed: 1 };
	const save = { version: 2, current: 0, profiles: [{ games: [slot] }] };
	const { player } = await install(keep, JSON.stringify(save));
	await player.tap("robo");
	await player.square(5);
	const last = await player.middleOf('[data-square="12"]');
	const events = await traceTap(player.tools, last, 12_000, [
		"devtools.timeline",
	]);

	let [isFresh, frames, fresh, stray] = [false, 0, 0, 0];
	const isFrame = ({ args }) =>
		args?.src_func === "ScheduledActionSendBeginMainFrame";
	for (const event of events) {
		isFresh ||= event.name === "FunctionCall";
		if (isFrame(event)) {
			const within = events.filter(
				({ ts }) => ts >= event.ts && ts <= event.ts + event.dur,
			);
			const redraws = within.some(
				({ name }) => name === "Layout" || name === "Paint",
			);
			frames += 1;
			fresh += Number(redraws && isFresh);
			stray += Number(redraws && !isFresh);
			isFresh = false;
		}
	}
	report("A celebration's frames on the page's thread", `${frames} in 12 s`);
	report("  that lay out or paint a new screen", `${fresh}`);
	report("  that do so with nothing new", `${stray}`);
}

/**
 * The longest task of every action, within a tenth of a second of the finger's lifting.
 * @param {Keep} keep
 */
export async function actions(keep) {
	for (const [name, save] of Object.entries(saves())) {
		const { player } = await install(keep, save, "plain");
		// Chromium's trace has the same clock.
		const now = () => Number(process.hrtime.bigint() / 1000n);
		const tap = async (point) => {
			const from = now();
			await touch(player.tools, point, 100);
			return { from, until: now() };
		};
		let steps = [];
		const events = await trace(player.tools, async () => {
			steps = await tour(player, tap);
		});
		const timed = steps.map(({ result: { from, until }, ...step }) => ({
			...step,
			ms: cost(events.filter(({ ts }) => ts >= from && ts < until)).longest,
		}));
		reportTour(`The page, on ${name}`, timed);
	}
}
