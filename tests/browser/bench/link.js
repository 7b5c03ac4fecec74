// A browser whose bytes to and from the program pass through the benchmark.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { launchChromium } from "../chromium.js";

/** @import { Socket } from "node:net" */

/**
 * The game answers only at its own port, so the link is the browser's proxy.
 * @param {string} address The program's.
 * @param {(browser: Socket, program: Socket) => void} join Carries one connection, both ways.
 */
export async function launchLinked(address, join) {
	const port = Number(new URL(address).port);
	const link = createServer({ noDelay: true }, async (near) => {
		const [start] = await once(near, "data");
		const far = connect({ port, host: "127.0.0.1", noDelay: true });
		if (start.toString().startsWith("CONNECT")) {
			near.write("HTTP/1.1 200 OK\r\n\r\n");
		} else {
			far.write(start);
		}
		near.on("error", () => {}).on("close", () => far.destroy());
		far.on("error", () => {}).on("close", () => near.destroy());
		join(near, far);
	}).listen(0, "127.0.0.1");
	await once(link, "listening");
	const browser = await launchChromium([
		`--proxy-server=127.0.0.1:${link.address().port}`,
		"--proxy-bypass-list=<-loopback>",
	]);
	return browser.on("disconnected", () => link.close());
}
