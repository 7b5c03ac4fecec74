// Getting the game onto a device, and playing it with no network.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { auditAccess, auditLayout } from "../audits.js";
import { launchWithProfile } from "../chromium.js";
import { decodeClips, mistimed, SOME_CLIPS } from "../clips.js";
import { ROOT, TARGET } from "../game.js";
import { savePictures } from "../pictures.js";
import { Player } from "../player.js";
import { newPlayer } from "../stage.js";
import { startHost } from "./stage.js";
import { awaitDownload, enterCorner, VETERAN, visitWithSave } from "./steps.js";

const IPAD =
	"Mozilla/5.0 (iPad; CPU OS 18_3 like Mac OS X) Version/18.3 Safari/604.1";

test("Chromium would install it, with every icon", async (t) => {
	const host = await startHost();
	// Nothing can be installed from a private window.
	const profile = mkdtempSync(join(tmpdir(), "crownhop-"));
	const browser = await launchWithProfile(profile);
	t.after(() =>
		browser.close().then(() => rmSync(profile, { recursive: true })),
	);
	const player = await Player.openTab(browser, {});
	await player.visit(host.address);
	const verdict = await player.tools.send("Page.getInstallabilityErrors");
	assert.deepEqual(verdict.installabilityErrors, []);

	const manifest = await (await fetch(`${host.address}manifest.json`)).json();
	assert.equal(manifest.display, "standalone");
	assert.ok(manifest.icons.some(({ purpose }) => purpose === "maskable"));
	const apple = player.page.locator("link[rel=apple-touch-icon]");
	const icons = [{ src: await apple.getAttribute("href"), sizes: "180x180" }];
	for (const { src, sizes } of icons.concat(manifest.icons)) {
		const png = new DataView(
			await (await fetch(host.address + src)).arrayBuffer(),
		);
		assert.equal(`${png.getUint32(16)}x${png.getUint32(20)}`, sizes);
	}
});

test("an iPad's grown-up is warned at once, and shown how to install", async () => {
	const host = await startHost();
	const player = await newPlayer({ userAgent: IPAD });
	const look = async (name) => {
		await auditAccess(player);
		await auditLayout(player, name);
		await savePictures(player.page, join(TARGET, "screenshots/web-app"), name);
	};
	await player.visit(host.address);
	await player.see("7 days");
	await look("home-safari");
	await player.tapEach("settings", "install");
	await player.see("Add to Home Screen");
	await look("install");
	await player.tap("back");
	await player.see("ready to play");
	await look("settings-offline");
});

test("with no relay, a friend far away is played by link and never invited", async () => {
	const player = await newPlayer();
	await player.visit((await startHost()).address);
	await player.tap("friend");
	const count = (id) => player.page.locator(`[data-control=${id}]`).count();
	assert.deepEqual([await count("invite"), await count("by-link")], [0, 1]);
});

/** Runs in the page. The bundle's own copies of these are out of a test's reach. */
async function keepSoundScripts() {
	const main = document.querySelector("script[type=module]").src;
	const build = new URL("../", main).href;
	const names = [
		"assets",
		"device/audio-output",
		"device/gestures",
		"device/sound",
	];
	await (await caches.open(build)).addAll(
		names.map((it) => `${build}${it}.js`),
	);
}

test("after one visit, Champion, the voices, the music and every sound work with the host gone", async () => {
	const host = await startHost({ sources: true });
	const player = await newPlayer();
	await visitWithSave(player, host.address, VETERAN);
	await awaitDownload(player);
	await player.page.evaluate(keepSoundScripts);
	await host.stop();
	await player.tools.send("Network.clearBrowserCache");

	await player.visit(host.address);
	await player.page.evaluate(async () => {
		const main = document.querySelector("script[type=module]").src;
		(await import(new URL("../device/sound.js", main))).prepareSound();
	});
	for (const [size, from, to] of [
		["size-classic", 11, 15],
		["size-mini", 4, 7],
	]) {
		await player.tapEach(size, "champion");
		await player.drag(from, to);
		await player.see("Your turn");
		await player.tap("back");
	}
	await awaitDownload(player);

	const lengths = await player.page.evaluate(decodeClips, SOME_CLIPS);
	assert.deepEqual(mistimed(lengths), []);

	const sounds = readdirSync(join(ROOT, "assets/sounds"));
	const played = await player.page.evaluate(async (files) => {
		let count = 0;
		const all = Promise.withResolvers();
		AudioBufferSourceNode.prototype.start = () => {
			count += 1;
			if (count === files.length) {
				all.resolve();
			}
		};
		const main = document.querySelector("script[type=module]").src;
		const { play } = await import(new URL("../device/sound.js", main));
		await Promise.all(files.map((file) => play(file.replace(".wav", ""))));
		await all.promise;
		return count;
	}, sounds);
	assert.equal(played, sounds.length);

	const seconds = await player.page.evaluate(async () => {
		const main = document.querySelector("script[type=module]").src;
		const { load } = await import(new URL("../device/sound.js", main));
		return (await load("music/castle.mp3")).duration;
	});
	assert.ok(seconds > 25);
});

test("a sheet of puzzles is printed with the host gone", async () => {
	const host = await startHost();
	const player = await newPlayer();
	await player.visit(host.address);
	await awaitDownload(player);
	await host.stop();
	await enterCorner(player);
	const saving = player.page.waitForEvent("download");
	await player.tapEach("print", "puzzles-rabbit");
	const file = await (await saving).path();
	assert.match(readFileSync(file, "latin1"), /^%PDF-.*\/Count 2/s);
});

test("the first screen asks for no voice or music", async () => {
	const host = await startHost();
	host.tamper = (path, file) => (path.endsWith(".mp3") ? undefined : file);
	const player = await newPlayer();
	await player.visit(host.address);
	await player.at("home");
	const asked = await player.page.evaluate(() =>
		performance.getEntriesByType("resource").map(({ name }) => name),
	);
	assert.deepEqual(
		asked.filter((it) => /\.(mp3|pack)$/.test(it)),
		[],
	);
});

test("the game starts without the engine's files, and a search waits for them", async () => {
	const host = await startHost();
	host.tamper = (path, file) =>
		/data\/.*(?<!\.ftl)$/.test(path) ? undefined : file;
	const player = await newPlayer();
	await visitWithSave(player, host.address, VETERAN);
	await awaitDownload(player, "cut short");
	await player.tapEach("size-classic", "champion");
	const moved = player.drag(11, 15);
	await player.page.getByText("still on its way").waitFor();

	host.tamper = (_path, file) => file;
	await moved;
	await player.see("Your turn");
	await player.miss("still on its way");
	await player.page.evaluate(() => dispatchEvent(new Event("online")));
	await player.tap("back");
	await awaitDownload(player);
});

test("a search runs in a worker, which leaving the game ends", async () => {
	const host = await startHost();
	// This worker never answers.
	const endless = Buffer.from(
		'onmessage = () => { for (;;); }; postMessage("loaded");',
	);
	host.tamper = (path, file) => (path.endsWith("/search.js") ? endless : file);
	const player = await newPlayer();
	await player.visit(host.address);
	await player.tap("robo");
	await player.square(4);
	const started = player.page.waitForEvent("worker");
	await player.page.locator('[data-square="7"]').press("Enter");
	const ended = (await started).waitForEvent("close");
	await player.page.locator("[data-control=back]").click();
	await ended;
	await player.at("home");
});

test("a browser that is too old is told what is needed", async () => {
	const asSafari16point4 = () => {
		Object.defineProperty(navigator, "vendor", {
			value: "Apple Computer, Inc.",
		});
		CSS.supports = (condition) => !condition.includes(":user-valid");
	};
	for (const age of [
		"delete String.prototype.toWellFormed",
		asSafari16point4,
	]) {
		const { page } = await newPlayer();
		await page.addInitScript(age);
		await page.goto((await startHost()).address);
		await page.getByText("iPadOS 16.5").waitFor();
	}
});

test("a first visit that is cut short says so, and a tap tries again", async () => {
	const host = await startHost();
	host.tamper = (path, file) => (path.endsWith(".wasm") ? undefined : file);
	const player = await newPlayer();
	await player.page.goto(host.address);
	const sign = player.page.getByText("didn’t finish loading");
	await sign.waitFor();
	player.faults.length = 0;
	host.tamper = (_path, file) => file;
	await sign.click();
	await player.page.locator("[data-screen=home]").waitFor();
});
