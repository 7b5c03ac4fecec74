// A board: its picture, its sprites, and a button over each dark square.

import { art } from "./art.js";
import { h } from "./dom.js";
import { once } from "./memo.js";
import { grow, play } from "./motion.js";

/** @import { BoardSquare, BoardView, Sprite } from "../contract" */

/** Leaves room for the marks that come and go between two sprites. */
const DEPTH_STEP = 1000;

/** @type {WeakMap<Sprite, number>} */
const lastDepths = new WeakMap();

/**
 * @param {BoardView} view
 * @param {number} width In pixels.
 */
export function board(view, width) {
	const playable = view.squares.length > 0;
	// Moving an element would end its transition, so depth is only a z-index.
	const depths = deepen(view.sprites);
	const sprites = view.sprites
		.map((it, at) => once(it, depths[at], () => sprite(it, depths[at])))
		.sort((a, b) => Number(a.attributes.key) - Number(b.attributes.key));
	const squares = view.squares.map((it) => once(it, null, () => square(it)));
	return h(
		"div",
		{
			class: "board",
			// A small board on a button has no words of its own.
			...(view.spoken && {
				role: playable ? "group" : "img",
				"aria-label": view.spoken,
			}),
			"data-playable": playable,
		},
		view.art !== "" && art(view.art, "wood", `--hundredth:${width / 100}px`),
		h("div", { class: "sprites" }, sprites),
		h("div", { class: "squares" }, squares),
	);
}

/**
 * Rising numbers. A sprite that hasn't changed keeps its own if it can, and so isn't redrawn.
 * @param {Sprite[]} sprites
 */
function deepen(sprites) {
	const step = sprites.some((it) => lastDepths.has(it)) ? 1 : DEPTH_STEP;
	let depth = 0;
	return sprites.map((sprite) => {
		depth = Math.max(depth + step, lastDepths.get(sprite) ?? 0);
		lastDepths.set(sprite, depth);
		return depth;
	});
}

/** @param {BoardSquare} square */
function square({ number, x, y, size, spoken }) {
	const [left, top] = [x, y].map((middle) => 100 * (middle - size / 2));
	return h("button", {
		key: number,
		type: "button",
		class: "square",
		"data-square": number,
		"aria-label": spoken,
		style: `left:${left}%;top:${top}%;width:${100 * size}%`,
	});
}

/**
 * It is a tenth of the board wide, so that it can travel by a share of its own size, which needs
 * no layout or painting.
 * @param {Sprite} view
 * @param {number} depth
 */
function sprite(view, depth) {
	const { x, y, size, angle, opacity, travelMs } = view;
	const place = `translate:${1000 * x - 50}% ${1000 * y - 50}%;z-index:${depth}`;
	const corner = 50 - 500 * size;
	const shape = `left:${corner}%;top:${corner}%;width:${1000 * size}%`;
	return h(
		"div",
		{
			key: view.id,
			class: "sprite",
			style: `${place};opacity:${opacity};transition-duration:${travelMs}ms`,
			drawn({ firstElementChild: figure }) {
				if (figure) {
					grow(figure, size, travelMs);
					play(figure, view.flourish, size, size);
				}
			},
		},
		view.art !== "" &&
			art(view.art, "figure", angle ? `${shape};rotate:${angle}deg` : shape),
	);
}
