// Makes a whole screen of the one before and an update, which core/src/view/update.rs describes.

/** @import { BoardSquare, Part, Screen, Sprite } from "../contract" */

/**
 * @typedef {object} BoardUpdate
 * @property {string} art
 * @property {string} spoken
 * @property {(BoardSquare | number)[]} squares
 * @property {(Sprite | number)[]} sprites
 */
/** @typedef {{ was: number, parts: PartUpdate[], board?: BoardUpdate }} Within */
/** @typedef {Part | Within | number} PartUpdate */

/**
 * Whatever hasn't changed is the same object as before.
 * @param {Screen | undefined} before
 * @param {{ screen: Screen, parts: PartUpdate[] }} update
 * @returns {Screen}
 */
export function updated(before, { screen, parts }) {
	return { ...screen, parts: updatedParts(before?.parts ?? [], parts) };
}

/**
 * @param {Part[]} before
 * @param {PartUpdate[]} updates
 * @returns {Part[]}
 */
function updatedParts(before, updates) {
	return updates.map((update) => {
		if (typeof update === "number") {
			return before[update];
		}
		return "was" in update ? within(before[update.was], update) : update;
	});
}

/**
 * @param {Part} old
 * @param {Within} update
 * @returns {Part}
 */
function within(old, { parts, board }) {
	const part = { ...old, parts: updatedParts(old.parts, parts) };
	if (board && "board" in old.kind) {
		const squares = updatedItems(old.kind.board.squares, board.squares);
		const sprites = updatedItems(old.kind.board.sprites, board.sprites);
		part.kind = { ...old.kind, board: { ...board, squares, sprites } };
	}
	return part;
}

/**
 * @template {object} T
 * @param {T[]} before
 * @param {(T | number)[]} updates
 */
function updatedItems(before, updates) {
	return updates.map((it) => (typeof it === "number" ? before[it] : it));
}
