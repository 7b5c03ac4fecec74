// What has been sketched already. The web app hands over the very same object for whatever hasn't
// changed, so a redraw costs only as much as its changes.

/** @import { Sketch } from "./dom.js" */

/** @type {WeakMap<object, { sketch: Sketch, setting: unknown }>} */
const sketches = new WeakMap();

/**
 * @param {object} view
 * @param {unknown} setting All else that the sketch depends on.
 * @param {() => Sketch} draw
 */
export function once(view, setting, draw) {
	let known = sketches.get(view);
	if (!known || known.setting !== setting) {
		known = { sketch: draw(), setting };
		sketches.set(view, known);
	}
	return known.sketch;
}
