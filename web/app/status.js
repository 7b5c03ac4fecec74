// What the core is told about this copy of the web app, so that it can tell a
// grown-up how to install it, and whether it is ready for a trip.

import { Download } from "./download.js";

/** @import { Offline } from "./workers/messages" */

/**
 * @typedef {object} Status As in core/src/app/kit/web_app.rs.
 * @property {string} userAgent
 * @property {boolean} hasTouch
 * @property {boolean} installed
 * @property {Offline} offline
 * @property {string[]} voices
 * @property {boolean} searchWaits
 */

export class StatusWatch {
	/** @type {Status} */
	current;
	#changed;
	/** @type {Download | undefined} */
	#download;
	/** The languages whose recordings the family uses, with spaces between. */
	#wanted = "";

	/**
	 * @param {boolean} isBlocked Whether the browser lets this site store nothing.
	 * @param {() => void} changed Is never called before the constructor returns.
	 */
	constructor(isBlocked, changed) {
		const ownWindow = matchMedia("(display-mode: standalone)");
		this.#changed = changed;
		this.current = {
			userAgent: navigator.userAgent,
			hasTouch: navigator.maxTouchPoints > 1,
			installed:
				ownWindow.matches || Reflect.get(navigator, "standalone") === true,
			offline: isBlocked ? "blocked" : "downloading",
			voices: [],
			searchWaits: false,
		};
		addEventListener("appinstalled", () => this.update({ installed: true }));
	}

	beginDownload() {
		if (this.current.offline !== "blocked") {
			this.#download = new Download(
				() => this.#wanted.split(" ").filter(Boolean),
				(news) => this.update(news),
			);
		}
	}

	/** @param {string} languages Their tags, with spaces between. */
	wantVoices(languages) {
		if (languages !== this.#wanted) {
			this.#wanted = languages;
			this.checkOfflineCopy();
		}
	}

	/** A browser tells nobody when it evicts the offline copy. */
	checkOfflineCopy() {
		this.#download?.check();
	}

	/** @param {Partial<Status>} change */
	update(change) {
		this.current = { ...this.current, ...change };
		this.#changed();
	}
}
