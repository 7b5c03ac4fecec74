// Sketches of elements, and bringing the page into line with them.
//
// Elements are kept from one screen to the next, so that focus, a press and an
// animation all survive a redraw. A string only ever becomes a text node.

/**
 * @typedef {object} Extras
 * @property {string | number} [key] Tells an element from its siblings.
 * @property {string} [style] Plain lengths cost a browser far less than sums of custom properties.
 * @property {(element: HTMLElement) => void} [drawn] Runs after each change to it.
 * @property {(element: HTMLElement) => Animation | undefined} [leave] Runs once it is no longer
 * wanted. It stays, out of reach, until the animation ends.
 */

/** @typedef {Extras & Record<string, unknown>} Attributes */
/** @typedef {Sketch | string | null | false} Child */
/** @typedef {{ tag: string, attributes: Attributes, children: Child[] }} Sketch */

/** @type {WeakMap<Element, { identity: string, sketch: Sketch }>} */
const drawnAs = new WeakMap();
/** @type {WeakSet<Node>} */
const leaving = new WeakSet();
const NOT_ATTRIBUTES = new Set(["key", "drawn", "leave"]);

/**
 * @param {string} tag
 * @param {Attributes} attributes Those that are false or null are left out.
 * @param {(Child | Child[])[]} children Sketches, or one string.
 * @returns {Sketch}
 */
export function h(tag, attributes, ...children) {
	return {
		tag,
		attributes,
		children: /** @type {Child[]} */ ([]).concat(...children),
	};
}

/**
 * @param {HTMLElement} parent
 * @param {Child[]} children
 */
export function patch(parent, children) {
	const [text] = children;
	if (typeof text === "string" && text) {
		if (parent.textContent !== text) {
			parent.textContent = text;
		}
		return;
	}
	const wanted = identify(children);
	/** @type {Map<string, HTMLElement>} */
	const kept = new Map();
	for (let node = parent.lastChild; node; ) {
		const before = node.previousSibling;
		const identity = node instanceof HTMLElement && drawnAs.get(node)?.identity;
		if (node instanceof HTMLElement && identity && wanted.has(identity)) {
			kept.set(identity, node);
			if (leaving.delete(node)) {
				node.inert = false;
			}
		} else if (!leaving.has(node)) {
			dismiss(node);
		}
		node = before;
	}
	let next = parent.firstChild;
	for (const [identity, sketch] of wanted) {
		const element = kept.get(identity) ?? document.createElement(sketch.tag);
		const old = drawnAs.get(element)?.sketch;
		if (sketch !== old) {
			drawnAs.set(element, { identity, sketch });
			update(element, old?.attributes ?? {}, sketch.attributes);
			if (sketch.children.length > 0 || old?.children.length) {
				patch(element, sketch.children);
			}
		}
		while (next && leaving.has(next)) {
			next = next.nextSibling;
		}
		if (element === next) {
			next = element.nextSibling;
		} else {
			parent.insertBefore(element, next);
		}
		if (sketch !== old) {
			sketch.attributes.drawn?.(element);
		}
	}
}

/** @param {ChildNode} node */
function dismiss(node) {
	const exit =
		node instanceof HTMLElement &&
		drawnAs.get(node)?.sketch.attributes.leave?.(node);
	if (exit) {
		leaving.add(node);
		node.inert = true;
		exit.onfinish = () => node.remove();
	} else {
		node.remove();
	}
}

/**
 * Names each sketch by its key, or else by its place.
 * @param {Child[]} children
 */
function identify(children) {
	/** @type {Map<string, Sketch>} */
	const sketches = new Map();
	children.forEach((child, place) => {
		if (child && typeof child !== "string") {
			const { key } = child.attributes;
			const name = key === undefined ? `at ${place}` : `key ${key}`;
			sketches.set(`${child.tag} ${name}`, child);
		}
	});
	return sketches;
}

/**
 * @param {HTMLElement} element
 * @param {Attributes} old
 * @param {Attributes} attributes
 */
function update(element, old, attributes) {
	for (const name in old) {
		if (!(name in attributes)) {
			element.removeAttribute(name);
		}
	}
	for (const name in attributes) {
		const value = attributes[name] ?? false;
		if (value === (old[name] ?? false) || NOT_ATTRIBUTES.has(name)) {
			continue;
		}
		if (value === false) {
			element.removeAttribute(name);
		} else if (name === "style") {
			// The page's security policy forbids the attribute.
			element.style.cssText = String(value);
		} else {
			element.setAttribute(name, value === true ? "" : String(value));
		}
	}
}
