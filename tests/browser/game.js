// A real `crownhop` process, with a save folder of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const TARGET = resolve(
	process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"),
);
export const WEB_APP = join(TARGET, "dist/web");
const PROGRAM = process.env.CROWNHOP_PROGRAM ?? join(TARGET, "debug/crownhop");

/**
 * @typedef {object} GameOptions
 * @property {string} [rehearsal] As in docs/contributing/testing.md; empty for real time.
 * @property {string} [relay] A relay to use in place of the built-in one.
 * @property {string} [site] The address that its links name.
 * @property {string} [save] What its folder holds at first.
 * @property {boolean} [serve] Be the public relay.
 * @property {boolean} [web] As that relay, serve the web app.
 */

export class Game {
	address = "";
	/** All that it has logged. */
	complaints = "";
	#data = mkdtempSync(join(tmpdir(), "crownhop-"));
	#options;
	#port = 0;
	/** @type {import("node:child_process").ChildProcess | undefined} */
	#process;

	/** @param {GameOptions} options */
	constructor(options) {
		this.#options = options;
	}

	/** @param {GameOptions} [options] */
	static async start(options = {}) {
		const game = new Game(options);
		if (options.save) {
			writeFileSync(join(game.#data, "save.json"), options.save);
		}
		// A relay must be told its own address before it starts.
		game.#port = options.serve ? await freePort() : 0;
		await game.resume();
		return game;
	}

	/**
	 * Starts the process, on the same port and folder as before.
	 * @param {GameOptions} [changes]
	 */
	async resume(changes = {}) {
		this.#options = { ...this.#options, ...changes };
		const { rehearsal = "plain" } = this.#options;
		const child = spawn(PROGRAM, this.#arguments(), {
			env: { ...process.env, CROWNHOP_REHEARSAL: rehearsal || undefined },
		});
		this.#process = child;
		child.stderr.on("data", (text) => {
			this.complaints += text;
		});
		const [line] = await Promise.race([
			once(createInterface(child.stdout), "line"),
			once(child, "close").then(() => [""]),
		]);
		const address = /http:\S+/.exec(line)?.[0];
		if (!address) {
			throw new Error(`crownhop didn't start: ${this.complaints}`);
		}
		this.address = address;
		this.#port = Number(new URL(address).port);
	}

	/** @param {NodeJS.Signals} [signal] */
	async stop(signal = "SIGTERM") {
		if (this.#process?.kill(signal)) {
			await once(this.#process, "exit");
		}
	}

	async close() {
		await this.stop("SIGKILL");
		rmSync(this.#data, { recursive: true, force: true });
	}

	#arguments() {
		const { relay, site, serve, web } = this.#options;
		if (serve) {
			return [
				"serve",
				`--listen=127.0.0.1:${this.#port}`,
				`--public-url=http://127.0.0.1:${this.#port}`,
				`--database=sqlite:${join(this.#data, "relay.sqlite")}`,
				...(web ? [`--web=${WEB_APP}`] : []),
			];
		}
		const local = [`--port=${this.#port}`, `--data=${this.#data}`, "--no-open"];
		return [
			...local,
			...(relay ? [`--relay=${relay}`] : []),
			...(site ? [`--site=${site}`] : []),
		];
	}
}

export async function freePort() {
	const server = createServer().listen(0, "127.0.0.1");
	await once(server, "listening");
	const { port } = /** @type {import("node:net").AddressInfo} */ (
		server.address()
	);
	await once(server.close(), "close");
	return port;
}
