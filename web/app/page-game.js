// The game, running on the page's own thread. A tap is handled before its event
// ends, so whatever it leads to still counts as the person's own gesture.

import {
	CatalogueMissing,
	hasAllCatalogues,
	LANGUAGES,
	loadCatalogues,
} from "./catalogues.js";
import { Core, memoryBytes } from "./core.js";
import { replaceInstance } from "./core-instance.js";
import { PageHost } from "./host.js";
import { sentence } from "./language.js";
import { Searches } from "./searches.js";
import { ROOT } from "./site.js";
import { StatusWatch } from "./status.js";
import { onOutdated } from "./updates.js";

/** @import { Screen } from "../contract" */
/** @import { Game, GameListener, Report } from "../game" */
/** @import { SaveStore } from "./save-store.js" */
/** @import { SiteSettings } from "./site.js" */

/** @typedef {(core: Core) => void} Call */

/** The first panic resumes the screen, the second goes home, and this one stops. */
const MOST_PANICS = 3;
/** No amount of play grows the core's memory by this much, but a large file does. */
const SWOLLEN_BYTES = 16 * 1024 * 1024;

/** @implements {Game} */
export class PageGame {
	root = ROOT;
	home = ROOT;
	#listener;
	#settings;
	#store;
	#searches;
	#status;
	/**
	 * Nothing while another tab has the game.
	 * @type {{ core: Core, host: PageHost, bytesAtStart: number } | undefined}
	 */
	#running;
	/**
	 * The core takes one call at a time, so any that it leads to wait here.
	 * @type {Call[]}
	 */
	#calls = [];
	#isCalling = false;
	/** @type {Screen | undefined} */
	#screen;
	/** Since the last tap that went well. */
	#panics = 0;
	#isWaitingForTap = false;
	#needsReload = false;
	/** A reload would bring a newer build, and this one's files may be gone. */
	#isOutdated = false;

	/**
	 * @param {GameListener} listener
	 * @param {{ settings: SiteSettings, store: SaveStore }} parts
	 */
	constructor(listener, { settings, store }) {
		this.#listener = listener;
		this.#settings = settings;
		this.#store = store;
		this.#searches = new Searches((searchWaits) =>
			this.#status.update({ searchWaits }),
		);
		this.#status = new StatusWatch(store.isBlocked, () => this.#reportStatus());
		store.watch({
			taken: () => this.#stop(sentence("elsewhere"), "elsewhere"),
			changed: () => this.#start(),
			lost: () => location.reload(),
		});
		for (const type of ["pointerup", "keydown"]) {
			addEventListener(type, () => this.#resume(), true);
		}
		document.addEventListener("visibilitychange", () => this.#resume());
		onOutdated(() => {
			this.#isOutdated = true;
			this.#updateIfQuiet();
		});
		queueMicrotask(() => this.#start());
	}

	/** The offline copy must not compete with the first screen. */
	beginDownload() {
		this.#status.beginDownload();
	}

	/** @param {Report} report */
	send(report) {
		// That screen shows every language, and a restart for them would lose it.
		if ("id" in report && report.id === "languages" && !hasAllCatalogues()) {
			const deliver = () => this.#deliver(report);
			loadCatalogues(LANGUAGES).then(deliver, deliver);
		} else {
			this.#deliver(report);
		}
	}

	/** @param {Report} report */
	#deliver(report) {
		this.#call((core) => {
			if (report.kind === "bytes") {
				core.fileOpened(report.contents);
			} else {
				core.input(JSON.stringify(report));
			}
			if (report.kind === "tap" || report.kind === "tapAt") {
				this.#panics = 0;
			}
		});
	}

	/** Starts a game from the latest save, in place of any that is running. */
	#start() {
		this.#close();
		this.#isWaitingForTap = false;
		const host = new PageHost({
			call: (call) => this.#running?.host === host && this.#call(call),
			show: (screen) => {
				if (screen.id === "settings" && this.#screen?.id !== screen.id) {
					this.#status.checkOfflineCopy();
				}
				this.#screen = screen;
			},
			perform: (command) => this.#listener.commanded(command),
			searches: this.#searches,
			store: this.#store,
		});
		const settings = {
			...this.#settings,
			site: ROOT.href,
			fromHome: this.#panics > 1,
		};
		this.#callAll(() => {
			const core = new Core(host, this.#store, JSON.stringify(settings));
			this.#running = { core, host, bytesAtStart: memoryBytes() };
			this.#reportStatus();
			this.#listener.opened();
		});
	}

	#reportStatus() {
		const status = this.#status.current;
		this.#call((core) => core.status(JSON.stringify(status)));
		// With no offline copy, the files are fetched while the host still has this build.
		if (["full", "blocked", "unavailable"].includes(status.offline)) {
			this.#searches.prepare();
		}
	}

	/** @param {Call} call */
	#call(call) {
		if (this.#running) {
			this.#calls.push(call);
			if (!this.#isCalling) {
				this.#callAll();
			}
		}
	}

	/**
	 * Makes every call that is waiting, and then draws once.
	 * @param {() => void} [first]
	 */
	#callAll(first) {
		this.#isCalling = true;
		try {
			first?.();
			while (this.#running && this.#calls.length > 0) {
				this.#calls.shift()?.(this.#running.core);
			}
		} catch (error) {
			this.#recover(error);
			return;
		} finally {
			this.#isCalling = false;
		}
		if (this.#running && this.#screen) {
			this.#listener.shown(this.#screen, !this.#running.host.isWriting);
			this.#status.wantVoices(this.#running.core.voicesInUse());
			this.#updateIfQuiet();
			this.#shrinkIfQuiet();
		}
	}

	/** Whether the game is still, and a restart would come back to this screen with nothing lost. */
	#isQuiet() {
		const screen = this.#screen;
		return Boolean(screen?.resumable && !screen.busy) && this.#isSaved();
	}

	#isSaved() {
		return this.#running?.host.isWriting === false && this.#store.secure();
	}

	/** WebAssembly's memory never shrinks, so at home a swollen core is replaced. */
	#shrinkIfQuiet() {
		const growth = memoryBytes() - (this.#running?.bytesAtStart ?? Infinity);
		if (
			growth > SWOLLEN_BYTES &&
			!this.#screen?.claimsBack &&
			this.#isQuiet()
		) {
			this.#close();
			replaceInstance();
			this.#start();
		}
	}

	/** A hidden page stays as it is, since its reload would take the game from another tab. */
	#updateIfQuiet() {
		const isStuck = () => this.#status.current.searchWaits && this.#isSaved();
		if (
			this.#isOutdated &&
			!document.hidden &&
			(this.#isQuiet() || isStuck())
		) {
			this.#close();
			location.reload();
		}
	}

	/**
	 * A panic leaves the module's memory half changed, so all of it is dropped.
	 * @param {unknown} error
	 */
	#recover(error) {
		this.#running?.host.close();
		this.#running = undefined;
		this.#needsReload = !replaceInstance();
		if (error instanceof CatalogueMissing) {
			loadCatalogues(LANGUAGES).then(
				() => (this.#needsReload ? location.reload() : this.#start()),
				() => this.#stop(sentence("not-loaded"), "offline"),
			);
			return;
		}
		console.error(error);
		this.#panics += 1;
		if (this.#panics < MOST_PANICS && !this.#needsReload) {
			queueMicrotask(() => this.#start());
		} else {
			this.#stop(sentence("broken"), "notice");
		}
	}

	/**
	 * @param {string} explanation
	 * @param {string} picture
	 */
	#stop(explanation, picture) {
		this.#close();
		this.#isWaitingForTap = true;
		this.#listener.interrupted(explanation, picture);
	}

	async #resume() {
		if (this.#isWaitingForTap && !document.hidden) {
			this.#isWaitingForTap = false;
			await this.#store.takeOver();
			if (this.#needsReload) {
				location.reload();
			} else {
				this.#start();
			}
		}
	}

	#close() {
		this.#running?.host.close();
		this.#running?.core.free();
		this.#running = undefined;
		this.#calls = [];
	}
}
