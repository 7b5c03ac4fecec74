// The page that a file host gives for a path that it lacks.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { ROOT } from "../game.js";

const SITE = "https://family.example";

/**
 * Where the page sends a browser, if anywhere.
 * @param {string} pathname
 */
function destination(pathname) {
	const page = join(ROOT, "tools/xtask/src/web_app/404.html");
	const [, script] = readFileSync(page, "utf8").split(/<\/?script>/);
	let sentTo;
	const replace = (/** @type {string} */ address) => {
		sentTo = address;
	};
	runInNewContext(script, { location: { origin: SITE, pathname, replace } });
	return sentTo;
}

test("a link whose # a mail filter has escaped goes on to the game", () => {
	assert.equal(destination("/play/%23game=1a"), `${SITE}/play/#game=1a`);
	assert.equal(destination("/%2523game%253D1a"), `${SITE}/#game%253D1a`);
	assert.equal(destination("/play/missing"), undefined);
});
