// The CPU time of a page's own thread, from Chromium's trace. Wall time would mostly measure the machine.

import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

/** @import { CDPSession } from "playwright-core" */

/**
 * @typedef {object} TraceEvent
 * @property {string} name
 * @property {string} cat
 * @property {number} pid
 * @property {number} tid
 * @property {number} ts In microseconds, as are the durations.
 * @property {number} [dur]
 * @property {number} [tdur] The thread's own time.
 * @property {Record<string, any>} args
 */

/**
 * What the busiest page's thread did while `work` ran.
 * @param {CDPSession} tools
 * @param {() => Promise<unknown>} work
 * @param {string[]} [more] Further categories. Each makes the page a little slower.
 * @returns {Promise<TraceEvent[]>}
 */
export async function trace(tools, work, more = []) {
	/** @type {TraceEvent[][]} */
	const chunks = [];
	const collect = ({ value }) => chunks.push(value);
	tools.on("Tracing.dataCollected", collect);
	const includedCategories = ["toplevel", ...more];
	await tools.send("Tracing.start", {
		traceConfig: { includedCategories, excludedCategories: ["*"] },
	});
	await work();
	await Promise.all([
		once(tools, "Tracing.tracingComplete"),
		tools.send("Tracing.end"),
	]);
	tools.off("Tracing.dataCollected", collect);

	const events = chunks.flat();
	const threads = events
		.filter(({ args }) => args?.name === "CrRendererMain")
		.map(({ pid, tid }) =>
			events.filter((it) => it.pid === pid && it.tid === tid),
		);
	const busiest = threads.reduce((one, other) =>
		cost(one).total > cost(other).total ? one : other,
	);
	return busiest.sort((a, b) => a.ts - b.ts);
}

/**
 * In milliseconds.
 * @param {TraceEvent[]} events
 */
export function cost(events) {
	const tasks = events
		.filter(({ name }) => name === "ThreadControllerImpl::RunTask")
		.map(({ tdur = 0 }) => tdur / 1000);
	const total = tasks.reduce((sum, it) => sum + it, 0);
	return { longest: tasks.reduce((most, it) => Math.max(most, it), 0), total };
}

/**
 * What a tap costs, from the finger's landing until `ms` after it has lifted.
 * @param {CDPSession} tools
 * @param {{ x: number, y: number }} point
 * @param {number} ms
 * @param {string[]} [more]
 */
export function traceTap(tools, point, ms, more) {
	return trace(tools, () => touch(tools, point, ms), more);
}

/**
 * A tap and then a wait, with no script in the page.
 * @param {CDPSession} tools
 * @param {{ x: number, y: number }} point
 * @param {number} ms
 */
export async function touch(tools, point, ms) {
	const send = (type, touchPoints) =>
		tools.send("Input.dispatchTouchEvent", { type, touchPoints });
	await send("touchStart", [point]);
	await sleep(40);
	await send("touchEnd", []);
	await sleep(ms);
}
