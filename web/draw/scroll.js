// An area that scrolls. Its pictures are drawn only once they have come near the view, since the
// map has hundreds and a browser takes a millisecond to parse each.

import { h, patch } from "./dom.js";

/** @import { Part } from "../contract" */
/** @import { Child } from "./dom.js" */

/** How far beyond the view is near, in heights of the view. */
const NEAR = 0.4;

/**
 * For each area on this screen, the stretch that has been near.
 * @type {Map<string, { top: number, bottom: number }>}
 */
const stretches = new Map();
/** @type {WeakMap<Element, number>} */
const starts = new WeakMap();

export function forgetScrolling() {
	stretches.clear();
}

/**
 * @param {Part} view
 * @param {{ height: number, start: number }} scroll
 * @param {number} zoom
 * @param {(part: Part, isFar: (top: number, height: number) => boolean) => Child} draw
 */
export function scrollArea(
	{ id, frame, parts },
	{ height, start },
	zoom,
	draw,
) {
	const stretch = stretches.get(id) ?? { top: start, bottom: start };
	stretches.set(id, stretch);
	/**
	 * @param {number} offset
	 * @returns {boolean} Whether the stretch has grown, which it does a step at a time.
	 */
	const reach = (offset) => {
		const [top, bottom] = [offset, offset + frame.height];
		const step = NEAR * frame.height;
		if (top - step / 2 >= stretch.top && bottom + step / 2 <= stretch.bottom) {
			return false;
		}
		stretch.top = Math.min(stretch.top, top - step);
		stretch.bottom = Math.max(stretch.bottom, bottom + step);
		return true;
	};
	const inside = () =>
		parts.map((it) =>
			draw(it, (top, tall) => top > stretch.bottom || top + tall < stretch.top),
		);
	reach(start);

	/** @param {HTMLElement} element */
	function drawn(element) {
		element.onscroll = () => {
			if (reach(element.scrollTop / zoom)) {
				patch(/** @type {HTMLElement} */ (element.firstElementChild), inside());
			}
		};
		// It goes to where the core says to start, and then the scrolling is the player's.
		if ((starts.get(element) ?? 0) !== start) {
			starts.set(element, start);
			// The element is not yet on the page, and so has nothing to scroll.
			queueMicrotask(() => {
				element.scrollTop = start * zoom;
			});
		}
	}
	const style = `height:${height * zoom}px`;
	return h(
		"div",
		{ class: "scroll", drawn },
		h("div", { class: "content", style }, inside()),
	);
}
