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
		// Text that is still fading in would seem too faint.
		for (const animation of document.getAnimations()) {
			if (Number.isFinite(animation.effect?.getComputedTiming().endTime)) {
				animation.finish();
			}
		}
		const { violations } = await window.axe.run(document, asked);
		return violations.flatMap(({ id, nodes }) =>
			nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
		);
	}, options);
}

/**
 * Where the browser's own text layout disagrees with the room that the core kept for it: text
 * that leaves its frame or breaks a word. The frames themselves are tested in the core.
 * @param {Page} page
 */
export function layoutFaults(page) {
	return page.evaluate(() => {
		const faults = [];
		for (const element of document.querySelectorAll(".text")) {
			const text = element.textContent;
			const lines = (start, end) => {
				const range = new Range();
				range.setStart(element.firstChild, start);
				range.setEnd(element.firstChild, end);
				return [...range.getClientRects()].filter(({ width }) => width > 0);
			};
			const frame = element.getBoundingClientRect();
			// A line's box is taller than its ink.
			const half = 0.5 * Number.parseFloat(getComputedStyle(element).fontSize);
			const isOutside = ({ left, right, top, height }) =>
				left < frame.left - 1 ||
				right > frame.right + 1 ||
				top + height / 2 - half < frame.top - 1 ||
				top + height / 2 + half > frame.bottom + 1;
			const mayScroll = element.matches("[data-scrolls]");
			if (!mayScroll && lines(0, text.length).some(isOutside)) {
				faults.push(`outside its frame: ${text}`);
			}
			const words = element.matches(".link, .paragraph")
				? []
				: text.matchAll(/\p{L}+/gu);
			for (const { 0: word, index } of words) {
				if (lines(index, index + word.length).length > 1) {
					faults.push(`a word is broken: ${word}`);
				}
			}
		}
		for (const control of document.querySelectorAll("[data-control]")) {
			const { width, height } = control.getBoundingClientRect();
			if (Math.min(width, height) < 47.5) {
				faults.push(`too small: ${control.dataset.control}`);
			}
		}
		return [...new Set(faults)];
	});
}

/**
 * The share of the window's height that a menu or a form takes up, if it is one.
 * @param {Page} page
 */
export function fullness(page) {
	return page.evaluate(() => {
		const body = document.querySelector("[data-part=menu], [data-part=form]");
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
