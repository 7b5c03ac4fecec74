// Fits a drawn screen to its window. The styles have numbered steps, from the
// roomiest to the tightest, and the first with which nothing scrolls is kept.

/**
 * Each kind of screen's first and last step. 0 is its usual look.
 * @type {Record<string, [number, number]>}
 */
const STEPS = {
	menu: [-4, 6],
	form: [-9, 0],
	table: [0, 6],
	page: [0, 0],
};

/** In pixels: a prompt that scrolls still shows a line or two. */
const LEAST_PROMPT = 56;

/** @param {Element} element */
function excess({ scrollHeight, clientHeight }) {
	return Math.max(0, scrollHeight - clientHeight - 1);
}

/**
 * @param {HTMLElement} screen
 * @param {string} kind
 */
export function fit(screen, kind) {
	const { scrollTop } = screen;
	const boxes = [screen, ...screen.querySelectorAll(".far-prompt .said")];
	/** @type {HTMLElement | null} */
	const prompt = screen.querySelector(".foot .said");
	prompt?.style.removeProperty("max-height");

	const [first, last] = STEPS[kind];
	for (let step = first; step <= last; step += 1) {
		screen.dataset.tight = String(step);
		screen.style.setProperty("--tight", String(step));
		if (!boxes.some(excess)) {
			return;
		}
	}
	if (prompt) {
		// The board and the controls stay in view, and only the words scroll.
		const room = prompt.clientHeight - excess(screen) - 1;
		prompt.style.maxHeight = `${Math.max(LEAST_PROMPT, room)}px`;
	} else if (kind === "menu") {
		screen.dataset.tight = "scrolls";
	}
	screen.scrollTop = scrollTop;
}
