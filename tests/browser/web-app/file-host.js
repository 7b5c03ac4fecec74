// The plainest of file hosts: it serves the site under a sub-path, with no special headers.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { ROOT, WEB_APP } from "../game.js";

const PATH = "/family/games/";

/** It doesn't know WebAssembly, as some hosts don't. */
const TYPES = {
	".html": "text/html",
	".js": "text/javascript",
	".css": "text/css",
	".svg": "image/svg+xml",
	".png": "image/png",
};

/**
 * @typedef {object} HostOptions
 * @property {string} [rehearsal] As in docs/contributing/testing.md; empty for real time.
 * @property {boolean} [compress]
 * @property {boolean} [sources] Also serves the scripts that are in the bundle, each by itself.
 * @property {Record<string, string>} [headers]
 */

export class FileHost {
	address = "";
	folder = WEB_APP;
	/**
	 * May change a file on its way out. Giving nothing cuts the connection.
	 * @type {(path: string, file: Buffer) => Buffer | undefined | Promise<Buffer>}
	 */
	tamper = (_path, file) => file;
	/** @type {{ path: string, bytes: number }[]} */
	sent = [];
	#options;
	#port = 0;
	#server = createServer((request, response) =>
		this.#answer(request, response),
	);

	/** @param {HostOptions} options */
	constructor(options) {
		this.#options = options;
	}

	/** @param {HostOptions} [options] */
	static async start(options = {}) {
		const host = new FileHost(options);
		await host.resume();
		return host;
	}

	async resume() {
		await once(this.#server.listen(this.#port, "127.0.0.1"), "listening");
		this.#port = this.#server.address().port;
		this.address = `http://127.0.0.1:${this.#port}${PATH}`;
	}

	async stop() {
		if (this.#server.listening) {
			const closed = once(this.#server.close(), "close");
			this.#server.closeAllConnections();
			await closed;
		}
	}

	close() {
		return this.stop();
	}

	async #answer(request, response) {
		const { pathname } = new URL(request.url, this.address);
		const path = pathname.slice(PATH.length) || "index.html";
		const found = pathname.startsWith(PATH) && (await this.#read(path));
		if (!found) {
			return response.writeHead(404).end();
		}
		const file = await this.tamper(path, found);
		if (!file) {
			return response.destroy();
		}
		const { compress, headers } = this.#options;
		const body = compress ? gzipSync(file) : file;
		this.sent.push({ path, bytes: body.length });
		response.writeHead(200, {
			"content-type": TYPES[extname(path)] ?? "application/octet-stream",
			...(compress && { "content-encoding": "gzip" }),
			...headers,
		});
		response.end(body);
	}

	/** @param {string} path */
	async #read(path) {
		const { rehearsal = "plain", sources } = this.#options;
		const source = join(ROOT, path.replace(/^build-\w+/, "web"));
		const file = await readFile(join(this.folder, path))
			.catch(() => sources && readFile(source))
			.catch(() => undefined);
		if (file && rehearsal && path === "site.json") {
			return Buffer.from(JSON.stringify({ ...JSON.parse(file), rehearsal }));
		}
		return file;
	}
}
