// Keeps the page showing the latest screen, and tells the core the window's size.

import { art, awaitPictures } from "./art.js";
import { h, patch } from "./dom.js";
import { markReadingPlace } from "./reading-place.js";
import { sketch } from "./screen.js";
import { forgetScrolling } from "./scroll.js";

/** @import { Screen } from "../contract" */
/** @import { Send } from "../game" */

/** As in parts.css. */
const LINE_SPACING = 1.2;
/** The ruler's width in pixels, at the usual text size. */
const USUAL_RULER = 1600;
/** As in core/src/app/kit/double_tap.rs, which hears nothing of a tap on the sign. */
const DOUBLE_TAP_MS = 500;

/** @param {string} selector */
function find(selector) {
	return /** @type {HTMLElement | null} */ (document.querySelector(selector));
}

/**
 * It makes the browser lay the page out, so it waits for the frame, unless a key may come first.
 * @param {HTMLElement} target
 * @param {boolean} byKeys
 */
function moveFocus(target, byKeys) {
	const focus = () => target.focus({ preventScroll: true });
	if (byKeys) {
		focus();
	} else {
		requestAnimationFrame(focus);
	}
}

export class Display {
	#main = /** @type {HTMLElement} */ (find("main"));
	#announcement = /** @type {HTMLElement} */ (find("#announcement"));
	#offline = /** @type {HTMLElement} */ (find("#offline"));
	#ruler = /** @type {HTMLElement} */ (find("#ruler"));
	#send;
	/** @type {Screen | undefined} */
	#screen;
	/**
	 * Where the focus was before a question took it.
	 * @type {Element | null}
	 */
	#asker = null;
	#isBusy = true;
	/** Whether the game is there to be shown, behind any sign. */
	#hasGame = false;
	/** Keeps a sign up after a tap on it, so that it takes the second of a double tap too. */
	#signTimer = 0;

	/** @param {Send} send */
	constructor(send) {
		this.#send = send;
		// The ruler is sized in rem, so it changes with the reader's text size.
		const sizes = new ResizeObserver(() => this.reportWindow());
		sizes.observe(this.#main);
		sizes.observe(this.#ruler);
		this.#offline.addEventListener("pointerup", () => {
			this.#signTimer ||= setTimeout(() => {
				this.#signTimer = 0;
				this.#liftSign();
			}, DOUBLE_TAP_MS);
		});
	}

	reportWindow() {
		const { left, top, right, bottom } = getComputedStyle(this.#main);
		const viewport = {
			width: this.#main.clientWidth,
			height: this.#main.clientHeight,
			insets: {
				left: Number.parseFloat(left),
				top: Number.parseFloat(top),
				right: Number.parseFloat(right),
				bottom: Number.parseFloat(bottom),
			},
			textScale: this.#ruler.clientWidth / USUAL_RULER,
			lineSpacing: LINE_SPACING,
		};
		this.#send({ kind: "window", viewport });
	}

	/** @param {Screen} screen */
	show(screen) {
		const before = this.#screen;
		const focused = document.activeElement;
		const byKeys = Boolean(focused?.matches(":focus-visible"));
		const keepReadingPlace = markReadingPlace();
		this.#screen = screen;
		this.#hasGame = true;
		this.#liftSign();
		if (screen.zoom !== before?.zoom) {
			document.documentElement.style.setProperty("--zoom", `${screen.zoom}`);
		}
		if (screen.id !== before?.id) {
			forgetScrolling();
		}
		patch(this.#main, sketch(screen));
		keepReadingPlace();
		if (screen.id !== before?.id) {
			this.#main.querySelectorAll(".scroll").forEach(awaitPictures);
		}
		// Setting it, even to what it is, restyles the whole page.
		if (document.documentElement.lang !== screen.language) {
			document.documentElement.lang = screen.language;
		}
		if (screen.announcement !== before?.announcement) {
			this.#announcement.textContent = screen.announcement;
		}

		const question = screen.question && find(".question");
		if (question && !question.contains(document.activeElement)) {
			this.#asker ??= focused;
			question.focus();
		} else if (!question && before) {
			const wanted = this.#asker ?? focused;
			const kept = screen.id === before.id && wanted?.isConnected;
			const target =
				kept && wanted instanceof HTMLElement ? wanted : find(".title");
			this.#asker = null;
			if (target && target !== document.activeElement) {
				moveFocus(target, byKeys);
			}
		}
	}

	/**
	 * Tells scripts whether the screen is about to change.
	 * @param {boolean} busy
	 */
	setBusy(busy) {
		this.#isBusy = busy;
		this.#main.toggleAttribute("data-busy", busy || !this.#offline.hidden);
	}

	#liftSign() {
		if (this.#hasGame && !this.#signTimer && !this.#offline.hidden) {
			this.#offline.hidden = true;
			this.setBusy(this.#isBusy);
		}
	}

	/**
	 * Covers the screen until there is a game to show again.
	 * @param {string} explanation
	 * @param {string} picture
	 */
	showSign(explanation, picture) {
		this.#hasGame = false;
		this.#offline.hidden = false;
		patch(/** @type {HTMLElement} */ (find(".sign")), [
			art(picture, "sign-picture"),
			h("p", { role: "alert" }, explanation),
		]);
		this.setBusy(true);
	}
}
