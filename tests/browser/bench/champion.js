// A real game on Classic against Champion, with Owl choosing the player's moves.

import { stored, VETERAN, visitWithSave } from "../web-app/steps.js";

/** @import { Player } from "../player.js" */
/** @import { Lab } from "./lab.js" */

/**
 * @param {Player} player
 * @param {string} address
 */
export async function prepareVeteran(player, address) {
	await visitWithSave(player, address, VETERAN);
	await player.tap("size-classic");
}

/**
 * Plays from the home screen to the game's end, and goes home again.
 * @param {Player} player
 * @param {Lab} lab
 * @param {number} seed For Owl.
 * @param {(seed: number, reply: string) => Promise<void>} [afterReply] The lab has yet to play it.
 */
export async function playChampion(player, lab, seed, afterReply) {
	await lab.ask("new 8");
	await player.tap("champion");
	// A game that has ended keeps no seed.
	const { seed: championsSeed } = await savedGame(player);
	const isOn = async () => (await lab.ask("status")) === "playing";
	for (let turn = 0; await isOn(); turn += 2) {
		const move = await lab.ask(`go owl ${seed}`);
		await lab.ask(`play ${move}`);
		await tapOut(player, move, turn);
		if (await isOn()) {
			const reply = (await savedGame(player)).moves[turn + 1];
			await afterReply?.(championsSeed, reply);
			await lab.ask(`play ${reply}`);
		}
	}
	await player.tap("back");
}

/**
 * @param {Player} player
 * @param {string} move
 * @param {number} turn
 */
async function tapOut(player, move, turn) {
	for (const square of move.split(/[-x]/)) {
		await player.square(square);
	}
	if ((await savedGame(player)).moves[turn] !== move) {
		throw new Error(`${move} wasn't played, at ${await player.describe()}`);
	}
}

/**
 * The game as the journal last wrote it, or else as the whole copy has it.
 * @param {Player} player
 */
async function savedGame(player) {
	const texts = await stored(player);
	const number = (key) => Number(/^change (\d+)/.exec(key)?.[1] ?? 0);
	const written = Object.keys(texts)
		.filter(number)
		.sort((a, b) => number(a) - number(b))
		.map((key) => JSON.parse(texts[key].slice(texts[key].indexOf("{"))))
		.flatMap((change) => [
			...(change.finished ?? []),
			...(change["under-way"] ?? []),
		])
		.flatMap((stretch) => stretch.new ?? []);
	const { game, notes } =
		written.at(-1) ?? JSON.parse(texts.latest).games["under-way"].at(-1);
	const moves =
		typeof game.moves === "string" ? game.moves.split(" ") : game.moves;
	return { moves, seed: notes?.seed };
}
