// The checks that are made on each screen while a journey plays.
// They add to a player's faults, so that one run lists them all.

import {
	accessFaults,
	fullness,
	layoutFaults,
	untranslated,
} from "./inspect.js";
import { atEverySize, laidOut } from "./pictures.js";

/** @import { Player } from "./player.js" */

/** A menu or a form that fills less of the height than this looks empty. */
const LEAST_FULLNESS = 0.4;

/** Screens that axe-core has passed, by their id and the parts that they have. */
const passed = new Set();

/**
 * Runs axe-core on each screen that is new, in light and dark.
 * @param {Player} player
 */
export async function auditAccess({ page, faults }) {
	const outline = await page.evaluate(() => {
		const parts = [...document.querySelectorAll("main *")].flatMap((part) => [
			part.getAttribute("data-screen"),
			...part.classList,
		]);
		return [...new Set(parts)].sort().join(" ");
	});
	if (passed.has(outline)) {
		return;
	}
	faults.push(...(await accessFaults(page)));
	await page.emulateMedia({ colorScheme: "dark" });
	faults.push(...(await accessFaults(page, ["color-contrast"])));
	await page.emulateMedia({ colorScheme: "light" });
	passed.add(outline);
}

/**
 * Looks for text that is cut off and for empty screens, at every size of screen and of text.
 * @param {Player} player
 * @param {string} name What to call the screen.
 */
export async function auditLayout(player, name) {
	await atEverySize(player.page, async (size) => {
		for (const percent of [200, 100]) {
			await player.setTextSize(percent);
			await laidOut(player.page);
			const found = await layoutFaults(player.page);
			if (((await fullness(player.page)) ?? 1) < LEAST_FULLNESS) {
				found.push("the screen is mostly empty");
			}
			const where = `${name}, ${size}, ${percent}%`;
			player.faults.push(...found.map((fault) => `${where}: ${fault}`));
		}
	});
}

/** @param {Player} player */
export async function auditCatalogue({ page, faults }) {
	const texts = await untranslated(page);
	faults.push(...texts.map((text) => `not from the catalogue: ${text}`));
}

/**
 * Makes a check that the board keeps its size and place from one step to the next.
 * @param {Player} player
 */
export function boardWatch({ page, faults }) {
	let before = { setting: "", place: "" };
	return async () => {
		const now = await page.evaluate(() => {
			// A celebration's control holds the board while it lasts.
			const board = document.querySelector(
				".screen > :is(.board, .character:has(> .board > .wood))",
			);
			const { offsetLeft, offsetTop, offsetWidth } = board ?? {};
			const parts = [
				...document.querySelectorAll(".screen, .notice, [data-part=steps]"),
			];
			return {
				setting: parts.map((it) => it.dataset.screen ?? it.className).join(),
				place: [offsetLeft, offsetTop, offsetWidth].join(),
			};
		});
		if (now.setting === before.setting && now.place !== before.place) {
			faults.push(
				`${now.setting}: the board went from ${before.place} to ${now.place}`,
			);
		}
		before = now;
	};
}
