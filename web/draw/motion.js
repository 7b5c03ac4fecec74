// How sprites and parts move. A CSS transition carries each one's outer element to its
// place, and the element inside it grows and plays flourishes.

/** @import { Flourish } from "../contract" */

/** @type {WeakMap<Element, number>} */
const sizes = new WeakMap();
/** @type {WeakMap<Element, { id: number, animation: Animation }>} */
const flourishes = new WeakMap();

/**
 * Scales an element from its last size to this one. A transition of its width
 * would lay the page out again for every frame.
 * @param {Element} element
 * @param {number} size
 * @param {number} travelMs
 */
export function grow(element, size, travelMs) {
	const before = sizes.get(element) ?? size;
	sizes.set(element, size);
	if (before !== size && travelMs > 0) {
		const timing = { duration: travelMs, easing: "ease-in-out" };
		element.animate({ scale: [before / size, 1] }, timing);
	}
}

/**
 * Plays a flourish once.
 * @param {Element} element
 * @param {Flourish | null} flourish
 * @param {number} width The element's, in the unit of the flourish's offsets.
 * @param {number} height
 * @returns {Animation | undefined} The animation, if this has started one.
 */
export function play(element, flourish, width, height) {
	const playing = flourishes.get(element);
	if (playing?.id === flourish?.id) {
		return undefined;
	}
	playing?.animation.cancel();
	flourishes.delete(element);
	if (!flourish) {
		return undefined;
	}
	const frames = flourish.poses.map(({ dx, dy, scale, angle, opacity }) => ({
		translate: `${(100 * dx) / width}% ${(100 * dy) / height}%`,
		transform: `rotate(${angle}deg) scale(${scale})`,
		opacity,
	}));
	const animation = element.animate(frames, {
		duration: flourish.durationMs,
		fill: "forwards",
	});
	flourishes.set(element, { id: flourish.id, animation });
	return animation;
}
