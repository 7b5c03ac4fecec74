// A whole screen: the top bar and body, and a notice or question over them.

import { art } from "./art.js";
import { h } from "./dom.js";
import { isLow, isNarrow, layOutTable } from "./layout.js";
import { menu } from "./menu.js";
import { form, page } from "./page.js";
import { controlRow, roundControl, speech, words } from "./parts.js";
import { table } from "./table.js";

/** @import { Notice, Question, Screen, ScreenBody } from "../contract" */
/** @import { Room } from "./layout.js" */

/**
 * @param {Screen} screen
 * @param {Room} room
 */
export function sketch(screen, room) {
	const { body, question } = screen;
	const { shape, ...vars } =
		body.kind === "table" ? layOutTable(body.table, room) : { shape: "" };
	const covered = question !== null;
	return [
		body.kind !== "table" &&
			h(
				"div",
				{ class: "meadow" },
				art("meadow", "left"),
				art("meadow", "right"),
			),
		screen.notice && notice(screen.notice, covered),
		h(
			"div",
			{
				key: screen.id,
				class: `screen ${body.kind}-screen ${shape}`,
				"data-screen": screen.id,
				"data-facing": body.kind === "table" && body.table.farPrompt !== null,
				"data-low": isLow(room),
				"data-narrow": body.kind !== "table" && isNarrow(room),
				inert: covered,
				vars: { ...vars, height: room.height, tools: screen.tools.length },
			},
			bar(screen, room),
			contents(body, room),
		),
		question && dialog(question),
	];
}

/**
 * @param {Screen} screen
 * @param {Room} room
 */
function bar({ back, title, tools, body }, room) {
	const prompt = body.kind === "menu" && isLow(room) && body.menu.prompt;
	return h(
		"div",
		{ class: "bar" },
		h("div", { class: "way-out" }, back && roundControl(back)),
		title !== "" &&
			h(
				"h1",
				{ class: prompt && !back ? "title unseen" : "title", tabindex: -1 },
				title,
			),
		prompt && speech(prompt),
		h("div", { class: "tools" }, tools.map(roundControl)),
	);
}

/**
 * @param {ScreenBody} body
 * @param {Room} room
 */
function contents(body, room) {
	switch (body.kind) {
		case "menu":
			return menu(body.menu, room);
		case "table":
			return table(body.table);
		case "page":
			return page(body.page.blocks);
		case "form":
			return form(body.form.rows);
	}
}

/**
 * @param {Notice} view
 * @param {boolean} covered
 */
function notice(view, covered) {
	return h(
		"div",
		{ class: "notice", inert: covered },
		art(view.art, "notice-picture"),
		h("p", { class: "notice-text", role: "alert" }, view.text),
		roundControl(view.dismiss),
	);
}

/** @param {Question} view */
function dialog(view) {
	return h(
		"div",
		{ class: "scrim" },
		h(
			"div",
			{
				key: view.title,
				class: "question",
				role: "alertdialog",
				"aria-modal": "true",
				"aria-label": view.title,
				"aria-describedby": "question-text",
				tabindex: -1,
			},
			art(view.art, "question-picture"),
			words("h1", "question-title", view.title),
			h("p", { id: "question-text" }, view.text),
			controlRow(view.answers, "wide"),
		),
	);
}
