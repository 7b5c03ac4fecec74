// The sums of docs/shells.md that CSS can't do: balanced rows, and the size
// and place of a board that must not move when the text around it changes.

/** @import { CardGroup, Tabletop } from "../contract" */

/**
 * The space for a screen. Lengths are in dp, which a tablet draws larger.
 * @typedef {object} Room
 * @property {number} width
 * @property {number} height
 * @property {number} text The device's text size, where 1 is the usual.
 */

const LARGE_TEXT = 1.3;

const MENU = { margin: 12, widest: 1100 };
const CARDS = {
	large: { least: 140, most: 280, gap: 12 },
	medium: { least: 76, most: 170, gap: 8 },
	small: { least: 48, most: 76, gap: 6 },
};
/** What fixed columns make do with, so that a week of days fits a small phone. */
const SQUEEZED = { margin: 6, gap: 2 };
/** The least width of a medium card, where it must fill a tablet. */
const ROOMY_CARD = 130;

/**
 * Each group's columns, the gap between them and the width of a card.
 * @param {CardGroup[]} groups
 * @param {Room} room
 */
export function layOutCards(groups, room) {
	const width = Math.min(room.width - 2 * MENU.margin, MENU.widest);
	const text = Math.max(1, room.text);
	const few = groups.length === 1 && groups[0].cards.length <= 8;
	const roomy =
		(room.height > room.width || (few && !isLow(room))) &&
		width > 4 * ROOMY_CARD &&
		groups.every(({ size }) => size !== "large");
	/** A lone row's cards are no wider than those of their size further up. */
	const widest = { large: width, medium: width, small: width };

	return groups.map(({ size, columns: fixed, cards }) => {
		const least = roomy && size === "medium" ? ROOMY_CARD : CARDS[size].least;
		const { most, gap } = CARDS[size];
		if (fixed && fixed * (least + gap) - gap > width) {
			const row = room.width - 2 * SQUEEZED.margin + SQUEEZED.gap;
			const card = Math.min(least, Math.floor(row / fixed - SQUEEZED.gap));
			return { columns: fixed, gap: SQUEEZED.gap, card };
		}
		const fitting = Math.floor((width + gap) / (least * text + gap)) || 1;
		const rows = Math.ceil(cards.length / fitting);
		const columns = fixed ?? (Math.ceil(cards.length / rows) || 1);
		const share = (width - gap * (columns - 1)) / columns;
		const limit = rows === 1 ? widest[size] : width;
		widest[size] = Math.floor(Math.min(share, most * text, limit));
		return { columns, gap, card: widest[size] };
	});
}

/**
 * Whether a menu's prompt goes in the top bar, as on a phone held sideways.
 * @param {Room} room
 */
export function isLow({ width, height, text }) {
	return height < 440 && width > 560 && text < LARGE_TEXT;
}

/**
 * Whether the title needs a row of its own.
 * @param {Room} room
 */
export function isNarrow({ width, text }) {
	return text >= LARGE_TEXT && width < 300 * text;
}

const BOARD_MARGIN = 6;
/** However large the text, the board keeps this much of the short side. */
const LEAST_BOARD = 0.78;
/** The least width of one column beside the board, and of each of two. */
const COLUMN = { single: 250, double: 200 };

/**
 * @param {Tabletop} table
 * @param {Room} room
 * @returns {{ shape: string, board: number, grown?: number, spare?: number }}
 * The board's side, how much the far face grows, and the height left to share.
 */
export function layOutTable(table, room) {
	const full = Math.min(room.width, room.height) - 2 * BOARD_MARGIN;
	/** @param {number} space */
	const within = (space) => Math.max(LEAST_BOARD * full, Math.min(full, space));

	if (room.width > 1.15 * room.height) {
		const beside = room.width - 2 * BOARD_MARGIN;
		if (beside - full >= 2 * COLUMN.double * room.text) {
			const seated = table.near || table.far;
			return { shape: seated ? "between" : "between alone", board: full };
		}
		const board = within(beside - COLUMN.single * room.text);
		return { shape: "beside", board };
	}

	const seat = 56;
	const prompt = 28 + 48 * room.text;
	// Large text has fewer words to a line, and so needs more lines.
	const moreLines = 40 * Math.max(0, room.text - 1);
	const controls = 70 + 18 * Math.min(room.text, 1.5);
	const around =
		60 +
		(table.farPrompt ? prompt : 0) +
		(table.near ? seat : 0) +
		(table.steps.length > 0 ? 32 : 0) +
		prompt +
		moreLines +
		controls;
	const spare = room.height - around - full - (table.far ? seat : 0);
	const thirdLine = 24 * room.text;
	if (table.far && spare < thirdLine) {
		return { shape: "upright short", board: within(room.height - around) };
	}
	const free = Math.max(0, spare - thirdLine);
	const grown = table.far && !table.farPrompt ? Math.min(48, 0.6 * free) : 0;
	const board = within(full + spare);
	return { shape: "upright", board, grown, spare: free - grown };
}
