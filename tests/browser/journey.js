// Reads and plays the journeys of docs/contributing/testing.md.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { rename, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT } from "./game.js";
import { fitShareSheet, takeSharedLink } from "./share-sheet.js";

/** @import { Game } from "./game.js" */
/** @import { Player } from "./player.js" */

const FOLDER = join(ROOT, "tests/journeys");
const LINK_PATIENCE_MS = 300_000;

/**
 * @typedef {object} Staging
 * @property {Game} game
 * @property {Player} player
 * @property {boolean} [unreadable] The text is a pseudo-locale or blank.
 * @property {string} [linkFile] Where links pass between two players.
 * @property {(name: string) => Promise<void>} [picture]
 * @property {() => Promise<void>} [afterStep]
 */

/** The journeys for one player. */
export function journeyNames() {
	return readdirSync(FOLDER)
		.filter((file) => file.endsWith(".journey"))
		.map((file) => basename(file, ".journey"))
		.sort();
}

/**
 * @param {string} name A journey such as `online/host`, or the path of a file.
 * @param {Staging} staging
 */
export async function playJourney(name, staging) {
	const path = name.endsWith(".journey")
		? name
		: join(FOLDER, `${name}.journey`);
	const { game, player } = staging;
	const lines = readFileSync(path, "utf8").split("\n");
	if (lines.some((line) => line.startsWith("give-"))) {
		await fitShareSheet(player);
	}
	await player.visit(game.address);
	for (const [index, line] of lines.entries()) {
		const [, verb, rest] = /^([^#\s]\S*)\s*(.*)$/.exec(line.trim()) ?? [];
		if (!verb) {
			continue;
		}
		try {
			await player.settle();
			await playStep(verb, rest, staging);
			await staging.afterStep?.();
		} catch (error) {
			const screen = await player.describe().catch(() => "nothing");
			const why = error instanceof Error ? error.message : error;
			throw new Error(`${name}:${index + 1}: ${line}\n${why}\nat ${screen}`);
		}
	}
	if (player.faults.length > 0) {
		throw new Error([name, ...new Set(player.faults.splice(0))].join("\n"));
	}
}

/**
 * @param {string} verb
 * @param {string} rest
 * @param {Staging} staging
 */
async function playStep(verb, rest, staging) {
	const { game, player, unreadable, linkFile = "" } = staging;
	const words = rest.split(/\s+/);
	switch (verb) {
		case "tap":
			return player.tap(rest);
		case "square":
			for (const number of words) {
				await player.square(number);
			}
			return;
		case "drag":
			return player.drag(words[0], words[1]);
		case "back":
			return player.back();
		case "restart": {
			const address = await player.page.evaluate("location.href");
			await player.page.goto("about:blank");
			await game.stop();
			await game.resume();
			return player.visit(address);
		}
		case "at":
			return player.at(rest);
		case "see":
			return unreadable || player.see(rest);
		case "miss":
			return unreadable || player.miss(rest);
		case "picture":
			return staging.picture?.(rest);
		case "give-link":
			return giveLink(await player.page.locator(".link").innerText(), linkFile);
		case "take-link":
			return player.visit(await takeLink(linkFile));
		case "give-move":
			return giveLink(await takeSharedLink(player), `${linkFile}-${rest}`);
		case "take-move": {
			// The friend's link names their own copy of the site.
			const { hash } = new URL(await takeLink(`${linkFile}-${rest}`));
			return player.visit(new URL(hash, game.address).href);
		}
		default:
			throw new Error("there is no such step");
	}
}

/**
 * @param {string} link
 * @param {string} file
 */
async function giveLink(link, file) {
	await writeFile(`${file}.new`, link);
	await rename(`${file}.new`, file);
}

/** @param {string} file */
async function takeLink(file) {
	const deadline = Date.now() + LINK_PATIENCE_MS;
	while (Date.now() < deadline) {
		const link = existsSync(file) && readFileSync(file, "utf8").trim();
		if (link) {
			return link;
		}
		await sleep(50);
	}
	throw new Error(`no link came in ${file}`);
}
