// A walk through the whole game, which always does what it has done least on the screen that it is at.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { TARGET } from "../game.js";
import { passGate } from "../gate.js";
import { percentile, report } from "./report.js";

/** @import { Player } from "../player.js" */

const STEPS = 450;
/** These would end the walk, shrink the save, or change the words that it goes by. */
const SHUNNED = /^(language-|erase|delete|limit-|time-)/;

/** By name. The growth benchmark writes the largest. */
export function saves() {
	const largest = readFileSync(join(TARGET, "tmp/largest-save.json"), "utf8");
	const fresh = JSON.stringify({ version: 3, current: 0, profiles: [{}] });
	return { "a new save": fresh, "the largest save": largest };
}

/** Runs in the page. All stops are one kind of screen, and so are a list's numbered cards one action. */
function look() {
	const reachable = (selector) => [
		...document.querySelectorAll(`${selector}:not([inert] *)`),
	];
	const { screen } = document.querySelector("[data-screen]").dataset;
	const isStop = (id) =>
		document.querySelector(`.content [data-control="${id}"]`) &&
		screen === "lessons";
	const actions = reachable("[data-control]").map(
		({ dataset: { control } }) => ({
			name: isStop(control)
				? `stop of ${control.length % 4}`
				: control.replace(/-?\d+/g, ""),
			selector: `[data-control="${control}"]:not([inert] *)`,
		}),
	);
	const saying = (words) =>
		reachable("[data-square]").find((it) => words.test(it.ariaLabel));
	const square = saying(/can land/) ?? saying(/can (move|jump)/);
	if (square) {
		actions.push({
			name: "square",
			selector: `[data-square="${square.dataset.square}"]`,
		});
	}
	return { screen, actions };
}

/**
 * @template T
 * @param {Player} player
 * @param {(point: { x: number, y: number }) => Promise<T>} tap
 * @returns {Promise<{ action: string, to: string, result: T }[]>}
 */
export async function tour(player, tap) {
	const [steps, tries] = [[], new Map()];
	let { screen, actions } = await player.page.evaluate(look);
	while (steps.length < STEPS) {
		if (screen === "gate") {
			await passGate(player);
		} else {
			const count = ({ name }) =>
				(tries.get(`${screen}: ${name}`) ?? 0) + (name === "back" ? 0.5 : 0);
			const [next] = actions
				.filter(({ name }) => !SHUNNED.test(name))
				.sort((a, b) => count(a) - count(b));
			const action = `${screen}: ${next.name}`;
			// A game takes many moves, and the way to the corner leads to many screens.
			const isBroad = /^(square|settings|grown-ups)$/.test(next.name);
			tries.set(action, (tries.get(action) ?? 0) + (isBroad ? 0.25 : 1));
			const point = await player.middleOf(next.selector).catch(() => undefined);
			if (point) {
				const result = await tap(point);
				await player.settle();
				const { screen: to } = await player.page.evaluate(look);
				steps.push({ action, to: to === screen ? "" : to, result });
			}
		}
		({ screen, actions } = await player.page.evaluate(look));
	}
	return steps;
}

/**
 * @param {string} name
 * @param {{ action: string, to: string, ms: number }[]} steps
 */
export function reportTour(name, steps) {
	const times = steps.map((it) => it.ms);
	const [median, p99] = [0.5, 0.99].map((it) =>
		percentile(times, it).toFixed(1),
	);
	const [actions, screens] = ["action", "to"].map(
		(key) => new Set(steps.map((it) => it[key])).size,
	);
	report(
		name,
		`median ${median} ms, p99 ${p99} ms, over ${actions} actions on ${screens} screens`,
	);
	for (const { action, to, ms } of steps
		.toSorted((a, b) => b.ms - a.ms)
		.slice(0, 5)) {
		report(`  ${action}${to && ` → ${to}`}`, `${ms.toFixed(1)} ms`);
	}
}
