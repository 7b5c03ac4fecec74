// What the driver asks of a platform, done with a browser's own means.
// wasm/src/host.rs calls these methods.

import { askRelay } from "./relay.js";
import { updated } from "./screen-update.js";

/** @import { Command, HttpRequest, Screen } from "../contract" */
/** @import { Call } from "./page-game.js" */
/** @import { SaveStore } from "./save-store.js" */
/** @import { Searches } from "./searches.js" */

/**
 * @typedef {object} HostParts
 * @property {(call: Call) => void} call Gives the game a late answer.
 * @property {(screen: Screen) => void} show
 * @property {(command: Command) => void} perform
 * @property {Searches} searches
 * @property {SaveStore} store
 */

export class PageHost {
	#parts;
	/**
	 * Each timer, search and request that is under way, by its ticket.
	 * @type {Map<number, AbortController>}
	 */
	#pending = new Map();
	#writes = 0;
	/** @type {Screen | undefined} */
	#screen;

	/** @param {HostParts} parts */
	constructor(parts) {
		this.#parts = parts;
	}

	get isWriting() {
		return this.#writes > 0;
	}

	/** @param {string} update */
	show(update) {
		this.#screen = updated(this.#screen, JSON.parse(update));
		this.#parts.show(this.#screen);
	}

	/** @param {string} json */
	perform(json) {
		/** @type {Command} */
		const command = JSON.parse(json);
		if (command.kind === "fetch") {
			this.#fetch(command.id, command.request);
		} else if (command.kind === "cancelFetch") {
			this.cancel(command.id);
		} else {
			this.#parts.perform(command);
		}
	}

	/**
	 * @param {number} ticket
	 * @param {number} ms
	 */
	setTimer(ticket, ms) {
		const ring = () => this.#finish(ticket, (core) => core.timer(ticket));
		const timer = setTimeout(ring, ms);
		this.#begin(ticket).addEventListener("abort", () => clearTimeout(timer));
	}

	/**
	 * @param {number} ticket
	 * @param {string} job
	 * @param {Uint8Array} [view] The job's file, in the core's own memory.
	 */
	search(ticket, job, view) {
		const file = view?.slice();
		this.#parts.searches.run({ job, file }, this.#begin(ticket)).then(
			(answer) => this.#finish(ticket, (core) => core.answer(ticket, answer)),
			() => this.#finish(ticket, (core) => core.fault()),
		);
	}

	/** @param {number} ticket */
	cancel(ticket) {
		this.#pending.get(ticket)?.abort();
		this.#pending.delete(ticket);
	}

	/**
	 * @param {number} revision
	 * @param {string} changes A JSON list of keys, each with its text, or null to delete it.
	 */
	async write(revision, changes) {
		this.#writes += 1;
		const ok = await this.#parts.store.write(JSON.parse(changes));
		this.#writes -= 1;
		this.#parts.call((core) => core.written(revision, ok));
	}

	today() {
		const now = new Date();
		return Int16Array.of(now.getFullYear(), now.getMonth() + 1, now.getDate());
	}

	/** @param {Uint8Array<ArrayBuffer>} bytes */
	fillWithRandom(bytes) {
		crypto.getRandomValues(bytes);
	}

	/** Gives up all that is under way, except for writing. */
	close() {
		for (const ticket of this.#pending.keys()) {
			this.cancel(ticket);
		}
	}

	/**
	 * @param {number} id
	 * @param {HttpRequest} request
	 */
	async #fetch(id, request) {
		const input = await askRelay(request, this.#begin(id)).then(
			(answer) => ({ kind: "fetched", id, ...answer }),
			() => ({ kind: "fetchFailed", id }),
		);
		this.#finish(id, (core) => core.input(JSON.stringify(input)));
	}

	/** @param {number} ticket */
	#begin(ticket) {
		const work = new AbortController();
		this.#pending.set(ticket, work);
		return work.signal;
	}

	/**
	 * @param {number} ticket
	 * @param {Call} answer Is given unless the ticket has been cancelled.
	 */
	#finish(ticket, answer) {
		if (this.#pending.delete(ticket)) {
			this.#parts.call(answer);
		}
	}
}
