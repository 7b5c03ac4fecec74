// Has the service worker keep the whole game on this device, and look for updates.

import { ROOT } from "./site.js";

/** @import { Offline, OfflineNews } from "./workers/messages" */

const FIRST_RETRY_MS = 3000;
/** Firefox ends a download after a minute, and only another try takes it further. */
const LAST_RETRY_MS = 60_000;

export class Download {
	#voices;
	#report;
	#retryMs = FIRST_RETRY_MS;
	#retryTimer = 0;

	/**
	 * @param {() => string[]} voices The languages whose recordings are wanted.
	 * @param {(news: Partial<OfflineNews>) => void} report
	 */
	constructor(voices, report) {
		this.#voices = voices;
		this.#report = report;
		// There are no service workers without TLS, or in some private windows.
		if (!("serviceWorker" in navigator)) {
			report({ offline: "unavailable" });
			return;
		}
		const workers = navigator.serviceWorker;
		workers.onmessage = ({ data }) => this.#hear(data);
		workers.addEventListener("controllerchange", () => this.check());
		addEventListener("online", () => this.check());
		document.addEventListener("visibilitychange", () => this.check());
		this.check();
	}

	/** Goes on trying, less and less often, until the worker has every file or no more room. */
	async check() {
		clearTimeout(this.#retryTimer);
		if (document.hidden || !("serviceWorker" in navigator)) {
			return;
		}
		this.#retryTimer = setTimeout(() => this.check(), this.#retryMs);
		this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS);
		try {
			const script = new URL("service-worker.js", ROOT);
			this.#follow(await navigator.serviceWorker.register(script));
		} catch (error) {
			this.#report({ offline: explain(/** @type {Error} */ (error)) });
		}
	}

	/** @param {ServiceWorkerRegistration} registration */
	#follow(registration) {
		if (registration.active) {
			registration.active.postMessage({ voices: this.#voices() });
			// An app that stays open for days has no launch to prompt the browser.
			registration.update().catch(() => {});
		}
	}

	/** @param {OfflineNews} news */
	#hear(news) {
		if (news.offline === "ready" || news.offline === "full") {
			clearTimeout(this.#retryTimer);
		}
		this.#report(news);
	}
}

/**
 * Why the browser has refused to register the worker.
 * @param {Error} error
 * @returns {Offline}
 */
function explain({ name, message }) {
	// A sign-in page, sent in place of the script, is refused for its type.
	if (name === "SecurityError" && !message.includes("MIME")) {
		return "unavailable";
	}
	return name === "QuotaExceededError" ? "full" : "incomplete";
}

/** Gives the voices' room to a save that has none. The device's own voice stands in for them. */
export async function dropVoices() {
	const names = await caches.keys();
	for (const name of names.filter((it) => it.startsWith(`${ROOT}build-`))) {
		const cache = await caches.open(name);
		const packs = (await cache.keys()).filter(({ url }) =>
			url.endsWith(".pack"),
		);
		await Promise.all(packs.map((pack) => cache.delete(pack)));
	}
}
