// The address bar: links, and the browser's back button.
//
// The button is heard through one extra history entry. After each press the page
// goes forward to that entry again. If it pushed a new one with no gesture, Chromium
// would skip all of the page's entries, and the next press would close the game.

/** @import { Game, Send } from "./game" */

/** The state of that entry. */
const INSIDE = "inside";

/** @param {URL} root */
export function isAtInvite(root) {
	return location.pathname.startsWith(`${root.pathname}join`);
}

/** Such an app has no back button, but with a history it would go back at a swipe from its edge. */
export function isOnAppleHomeScreen() {
	return (
		Reflect.get(navigator, "standalone") === true &&
		navigator.maxTouchPoints > 0
	);
}

export class AddressBar {
	#send;
	#game;
	/** The link is kept until a screen has answered it. */
	#linkSent = false;
	#linkWaiting;
	#claimed = false;
	/** Whether the page itself has asked to go back or forward, and is yet to arrive. */
	#isMoving = false;

	/**
	 * @param {Send} send
	 * @param {Game} game
	 */
	constructor(send, game) {
		this.#send = send;
		this.#game = game;
		this.#linkWaiting =
			location.hash !== "" || (isAtInvite(game.root) && !this.#isReload());
		addEventListener("popstate", () => this.#moved());
		// A second press can overtake the page's own move, and leave.
		addEventListener("pagehide", () => {
			this.#isMoving = false;
		});
	}

	/** Sends the link that opened the page, if the game hasn't had it. */
	reportLink() {
		if (this.#linkWaiting) {
			this.#linkSent = true;
			this.#send({ kind: "linkOpened", text: location.href });
		}
	}

	/**
	 * Follows a screen that has answered every input.
	 * @param {boolean} claimed Whether the game has somewhere to go back to.
	 */
	claimBack(claimed) {
		if (this.#linkSent) {
			this.#linkSent = false;
			this.#linkWaiting = false;
			history.replaceState(null, "", this.#game.home);
		}
		this.#claimed = claimed && !isOnAppleHomeScreen();
		if (this.#isMoving || this.#claimed === (history.state === INSIDE)) {
			return;
		}
		if (this.#claimed) {
			history.pushState(INSIDE, "");
		} else {
			this.#move(-1);
		}
	}

	/** @param {-1 | 1} step */
	#move(step) {
		this.#isMoving = true;
		history.go(step);
	}

	#moved() {
		const byUs = this.#isMoving;
		this.#isMoving = false;
		// A link to the page that is open changes only its fragment, and loads nothing.
		if (location.hash) {
			this.#linkWaiting = true;
			this.reportLink();
		} else if (!byUs && this.#claimed && history.state !== INSIDE) {
			this.#move(1);
			this.#send({ kind: "back" });
		} else {
			this.claimBack(this.#claimed);
		}
	}

	#isReload() {
		const [visit] = performance.getEntriesByType("navigation");
		return (
			/** @type {PerformanceNavigationTiming} */ (visit)?.type !== "navigate"
		);
	}
}
