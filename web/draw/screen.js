// A whole screen: its parts, with any notice above them and any question over them.

import { h } from "./dom.js";
import { part } from "./parts.js";

/** @import { Screen } from "../contract" */

/** @param {Screen} screen */
export function sketch({ id, title, zoom, notice, parts, question }) {
	const inert = question !== null;
	return [
		notice && h("div", { class: "notice", inert }, part(notice.part, zoom)),
		h(
			"div",
			{ key: id, class: "screen", "data-screen": id, inert },
			// A screen reader needs the title even where there is no room to show it.
			!parts.some((each) => each.id === "title") &&
				h("h1", { key: "title", class: "unseen title", tabindex: -1 }, title),
			parts.map((each) => part(each, zoom)),
		),
		question &&
			h(
				"div",
				{
					key: question.title,
					class: "question",
					role: "alertdialog",
					"aria-modal": "true",
					"aria-label": question.title,
					"aria-description": question.text,
					tabindex: -1,
				},
				part(question.part, zoom),
			),
	];
}
