// What is wrong with the screen on show: for screen readers, and for the eye.

import axe from "axe-core";

/** @import { Page } from "playwright-core" */

/**
 * What axe-core objects to, best practices included.
 * @param {Page} page
 * @param {string[]} [rules] Only these.
 */
export async function accessFaults(page, rules) {
	if (!(await page.evaluate("'axe' in window"))) {
		await page.evaluate(axe.source);
	}
	const options = {
		runOnly: rules,
		resultTypes: ["violations"],
		preload: false,
	};
	return page.evaluate(async (asked) => {
		const { violations } = await window.axe.run(document, asked);
		return violations.flatMap(({ id, nodes }) =>
			nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
		);
	}, options);
}

/**
 * Text that is cut off, outside its box, or under something else, controls that
 * are too small for a child, a clipped hand, and a table that scrolls.
 * @param {Page} page
 */
export function layoutFaults(page) {
	return page.evaluate(() => {
		const layer =
			document.querySelector(".scrim") ?? document.querySelector(".screen");
		layer.scrollTop = 0;
		const { left, right, top } = layer.getBoundingClientRect();
		const reach = { left, right, top, bottom: top + layer.scrollHeight };
		const holds = (box, part) =>
			part.left >= box.left - 1 &&
			part.right <= box.right + 1 &&
			part.top >= box.top - 1 &&
			part.bottom <= box.bottom + 1;
		const meets = (a, b) =>
			Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
			Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
		const solids = [...layer.querySelectorAll(".slab, .board, .bubble, .seat")];
		const faults = [];

		for (const line of linesIn(layer)) {
			const { element } = line;
			const box = element.closest(
				".slab, .bubble, .seat, .panel, .sheet, .question, .bar",
			);
			const cover = solids.find(
				(solid) =>
					!solid.contains(element) &&
					meets(solid.getBoundingClientRect(), line),
			);
			if (!holds(reach, line)) {
				faults.push(`off the screen: ${element.textContent}`);
			} else if (box && !holds(box.getBoundingClientRect(), line)) {
				faults.push(`outside its box: ${element.textContent}`);
			} else if (cover) {
				faults.push(`under .${cover.classList[0]}: ${element.textContent}`);
			}
		}
		for (const control of layer.querySelectorAll("[data-control]")) {
			const box = control.getBoundingClientRect();
			if (Math.min(box.width, box.height) < 47.5 || !holds(reach, box)) {
				faults.push(`too small or out of reach: ${control.dataset.control}`);
			}
		}
		for (const hand of layer.querySelectorAll(".hand")) {
			const { left, right, top, bottom, width } = hand.getBoundingClientRect();
			// The drawing leaves a seventh of its width clear on the right.
			if (!holds(reach, { left, right: right - width / 7, top, bottom })) {
				faults.push("the hand is clipped");
			}
		}
		const scrolls = layer.scrollHeight > layer.clientHeight + 1;
		if (scrolls && layer.matches(".table-screen")) {
			faults.push("the table scrolls");
		}
		return [...new Set(faults)];

		/** The inked part of each line of text that is meant to be seen. */
		function* linesIn(root) {
			const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
			while (walker.nextNode()) {
				const element = walker.currentNode.parentElement;
				const { clipPath, fontSize, overflowY } = getComputedStyle(element);
				const range = new Range();
				range.selectNode(walker.currentNode);
				for (const line of clipPath === "none" ? range.getClientRects() : []) {
					const middle = line.top + line.height / 2;
					const half = 0.4 * Number.parseFloat(fontSize);
					const { left, right } = line;
					// A prompt that scrolls shows only its first lines.
					const { bottom } = element.getBoundingClientRect();
					if (overflowY === "auto" && middle + half > bottom) {
						break;
					}
					yield {
						element,
						left,
						right,
						top: middle - half,
						bottom: middle + half,
					};
				}
			}
		}
	});
}

/**
 * The share of the window's height that a menu or a form takes up, if it is one.
 * @param {Page} page
 */
export function fullness(page) {
	return page.evaluate(() => {
		const body = document.querySelector(".menu, .form");
		return body && body.getBoundingClientRect().height / innerHeight;
	});
}

/**
 * Words on the page, or for screen readers, that lack the pseudo-locale's brackets.
 * @param {Page} page
 */
export function untranslated(page) {
	return page.evaluate(() =>
		[...document.querySelectorAll("main *:not(.link), #announcement")]
			.flatMap((element) => [
				element.childElementCount === 0 ? element.textContent : "",
				...["aria-label", "alt", "title"].map((name) =>
					element.getAttribute(name),
				),
			])
			.filter((text) => /\p{L}/u.test(text?.replace(/⟦.*⟧/s, "") ?? "")),
	);
}
