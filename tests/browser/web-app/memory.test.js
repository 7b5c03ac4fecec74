// WebAssembly's memory never shrinks, so what a large file takes must be given back another way.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newPlayer } from "../stage.js";
import { startHost } from "./stage.js";
import { enterCorner, gamesFile } from "./steps.js";

const FILE_BYTES = 12 * 1024 * 1024;

/** Runs in the page. */
async function coreMemory() {
	const main = document.querySelector("script[type=module]").src;
	return (await import(new URL("core.js", main))).memoryBytes();
}

test("a large file costs the core under three times its size, until it is left", async () => {
	const player = await newPlayer();
	const { page } = player;
	await player.visit((await startHost()).address);
	await player.tap("size-classic");
	const home = await player.describe();
	const before = await page.evaluate(coreMemory);
	const growth = async () => (await page.evaluate(coreMemory)) - before;
	await enterCorner(player);

	const choosing = page.waitForEvent("filechooser");
	const workerEnded = page
		.waitForEvent("worker")
		.then((worker) => worker.waitForEvent("close"));
	await player.tapEach("advanced", "open-pdn");
	const buffer = gamesFile(FILE_BYTES);
	await (await choosing).setFiles({ name: "games.pdn", mimeType: "", buffer });
	await workerEnded;
	await player.see("Ann");
	assert.ok((await growth()) < 3 * FILE_BYTES);

	while (await page.locator("[data-control=back]").count()) {
		await player.tap("back");
	}
	assert.ok((await growth()) < FILE_BYTES / 4);
	assert.equal(await player.describe(), home);
});
