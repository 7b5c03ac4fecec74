// The parts that the core lays a screen out in, each drawn in its frame.

import { art } from "./art.js";
import { board } from "./board.js";
import { h } from "./dom.js";
import { once } from "./memo.js";
import { grow, play } from "./motion.js";
import { scrollArea } from "./scroll.js";

/** @import { Lettering, Motion, Part, PartKind } from "../contract" */
/** @import { Attributes, Sketch } from "./dom.js" */

/**
 * A part is in its frame, or on a sheet under the part before it, or scrolled far out of view.
 * @typedef {"framed" | "stacked" | "far"} Where
 */

const TEXT_TAGS = {
	label: "span",
	title: "h1",
	heading: "h2",
	alert: "p",
	paragraph: "p",
	link: "p",
};

/** @type {WeakMap<Element, string>} */
const scrolledTo = new WeakMap();

/**
 * @param {Part} view
 * @param {number} zoom
 * @param {Where} [where]
 * @returns {Sketch | null}
 */
export function part(view, zoom, where = "framed") {
	const { kind, motion } = view;
	if (kind.kind === "art") {
		const canWait = where === "far" && !kind.picture.spoken && !motion;
		if (canWait || !kind.picture.art) {
			return null;
		}
	}
	const within =
		kind.kind === "sheet" ? "stacked" : where === "far" ? where : "framed";
	return once(view, `${where} ${zoom}`, () =>
		placed(view, zoom, where === "stacked", (it) => part(it, zoom, within)),
	);
}

/**
 * A part of an area that scrolls. A group may be as tall as all of it, so is looked into.
 * @param {Part} view
 * @param {number} zoom
 * @param {(top: number, height: number) => boolean} isFar
 * @returns {Sketch | null}
 */
function scrolled(view, zoom, isFar) {
	const { y, height } = view.frame;
	if (view.kind.kind !== "group" || height === 0) {
		return part(view, zoom, isFar(y, height) ? "far" : "framed");
	}
	return placed(view, zoom, false, (it) =>
		scrolled(it, zoom, (top, tall) => isFar(y + top, tall)),
	);
}

/**
 * @param {Part} view
 * @param {number} zoom
 * @param {boolean} isStacked
 * @param {(part: Part) => Sketch | null} draw For the parts that it holds.
 */
function placed(view, zoom, isStacked, draw) {
	const { kind, frame, motion } = view;
	const sketch =
		kind.kind === "scroll"
			? scrollArea(view, kind, zoom, (it, isFar) => scrolled(it, zoom, isFar))
			: unplaced(view, kind, zoom, view.parts.map(draw));
	const { attributes } = sketch;
	const [x, y, width, height] = [
		frame.x,
		frame.y,
		frame.width,
		frame.height,
	].map((it) => it * zoom);
	const corner = `left:${x}px;${isStacked ? "margin-top" : "top"}:${y}px`;
	// A slab is less tall while it is pressed, and text on a sheet is as tall as it needs.
	const tall = kind.kind === "slab" ? "--height" : "height";
	const isLoose = isStacked && kind.kind === "text";
	const size = `width:${width}px;${isLoose ? "" : `${tall}:${height}px;`}`;
	attributes.key = view.id;
	attributes.class = `part ${attributes.class}${view.turned ? " turned" : ""}`;
	attributes.style = `${size}${motion ? "" : `${corner};`}${attributes.style ?? ""}`;
	attributes["data-part"] = view.id;
	if (!motion) {
		return sketch;
	}
	// Placed by its centre with a transform, so that it travels with no layout or painting.
	const centre = `left:${-width / 2}px;top:${-height / 2}px;translate:${x + width / 2}px ${y + height / 2}px`;
	return moving(
		view,
		motion,
		`width:${width}px;${isStacked ? corner : centre}`,
		sketch,
	);
}

/**
 * @param {Part} view
 * @param {Motion} motion
 * @param {string} place
 * @param {Sketch} sketch
 */
function moving({ id, frame }, { travelMs, flourish, exit }, place, sketch) {
	const height = frame.height / frame.width || 1;
	return h(
		"div",
		{
			// The part itself may be a div too, and must not be taken for this one.
			key: `moving ${id}`,
			class: isRaised(sketch) ? "part moving raised" : "part moving",
			style: `${place};transition-duration:${travelMs}ms`,
			drawn({ children: [poser] }) {
				grow(poser, frame.width, travelMs);
				play(poser, flourish, 1, height);
			},
			leave: ({ children: [poser] }) =>
				exit ? play(poser, exit, 1, height) : undefined,
		},
		h("div", { class: "poser" }, sketch),
	);
}

/**
 * The hand and a dragged piece go over the parts that follow them.
 * @param {Sketch} sketch
 */
function isRaised({ attributes }) {
	return attributes.key === "hand" || attributes["data-playable"];
}

/**
 * @param {Part} part
 * @param {Exclude<PartKind, { kind: "scroll" }>} view Its kind.
 * @param {number} zoom
 * @param {(Sketch | null)[]} inside
 * @returns {Sketch}
 */
function unplaced({ turned, frame }, view, zoom, inside) {
	/** @param {Attributes} attributes */
	const box = (attributes) =>
		h("div", { class: view.kind, ...attributes }, inside);
	switch (view.kind) {
		case "group":
			// The far prompt repeats the near one, for eyes at the other end.
			return box({ "aria-hidden": turned && "true" });
		case "slab":
			return slab(view, zoom, inside);
		case "text":
			return text(view.lettering, zoom);
		case "art":
			return art(
				view.picture.art,
				view.mirrored ? "art mirrored" : "art",
				view.opacity < 1 ? `opacity:${view.opacity}` : "",
				view.picture.spoken,
			);
		case "panel":
			return box(view.label ? { role: "group", "aria-label": view.label } : {});
		case "strip":
			return box({});
		case "bubble":
			return box({ "data-tail": view.tail });
		case "player":
			return box({
				role: "img",
				"aria-label": view.spoken,
				"data-active": view.active,
			});
		case "figure":
			return character(view, inside);
		case "board":
		case "diagram":
			return board(view.board, frame.width * zoom);
		case "code":
			return code(view);
		case "sheet":
			return h(
				"div",
				{
					class: "scroll of-sheet",
					tabindex: 0,
					drawn: (element) => reveal(element, view.start),
				},
				h(
					"div",
					{ class: "sheet panel", style: `width:${view.width * zoom}px` },
					inside,
				),
			);
	}
}

/**
 * @param {Extract<PartKind, { kind: "slab" }>} view
 * @param {number} zoom
 * @param {(Sketch | null)[]} face
 */
function slab({ control, tint, corner }, zoom, face) {
	const isWordless = face.every((each) => !each || each.tag === "img");
	return h(
		"button",
		{
			type: "button",
			class: `slab ${control.emphasis}`,
			title: isWordless && control.label,
			"data-control": control.id,
			"aria-label": control.spoken || control.label,
			"aria-pressed": control.emphasis === "chosen" && "true",
			style: `--tint:var(--${tint});border-radius:${corner * zoom}px`,
		},
		face,
	);
}

/**
 * @param {Extract<PartKind, { kind: "figure" }>} view
 * @param {(Sketch | null)[]} layers
 */
function character({ control }, layers) {
	return h(
		"button",
		{
			type: "button",
			class: "character",
			"data-control": control.id,
			"aria-label": control.spoken,
		},
		layers,
	);
}

/**
 * @param {Lettering} view
 * @param {number} zoom
 */
function text({ text, size, bold, centred, ink, role, scrolls }, zoom) {
	return h(
		TEXT_TAGS[role],
		{
			class: `text ${role}`,
			role: role === "alert" && "alert",
			tabindex: role === "title" && -1,
			"data-bold": bold,
			"data-centred": centred,
			"data-scrolls": scrolls,
			style: `font-size:${size * zoom}px;color:var(--${ink})`,
		},
		// The space keeps a card's label and detail apart for voice control.
		role === "label" ? `${text} ` : text,
	);
}

/** @param {Extract<PartKind, { kind: "code" }>} view */
function code({ spoken, width, modules }) {
	const path = modules
		.map((black, at) =>
			black ? `M${at % width} ${Math.floor(at / width)}h1v1h-1z` : "",
		)
		.join("");
	const svg =
		`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${width}">` +
		`<path d="${path}" shape-rendering="crispEdges"/></svg>`;
	const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
	return h("img", { class: "code", src, alt: spoken });
}

/**
 * Brings the part that the core names to the middle of a sheet, once.
 * @param {HTMLElement} element
 * @param {string} start
 */
function reveal(element, start) {
	if (start && scrolledTo.get(element) !== start) {
		scrolledTo.set(element, start);
		queueMicrotask(() =>
			element
				.querySelector(
					`:is(.sheet, .sheet > * > .poser) > [data-part="${start}"]`,
				)
				?.scrollIntoView({ block: "center" }),
		);
	}
}
