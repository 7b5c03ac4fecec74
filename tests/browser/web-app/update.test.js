// From one build of the site to the next.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { decodeClips, mistimed, SOME_CLIPS } from "../clips.js";
import { WEB_APP } from "../game.js";
import { newPlayer } from "../stage.js";
import { startHost } from "./stage.js";
import { awaitDownload, setHidden } from "./steps.js";

const NEXT = "build-next";
const nextSite = makeNextSite();
after(() => fs.rmSync(nextSite, { recursive: true }));

/** A copy of the site, as if its styles had been edited and it had been built again. */
function makeNextSite() {
	const site = fs.mkdtempSync(join(tmpdir(), "crownhop-"));
	fs.cpSync(WEB_APP, site, { recursive: true });
	const folder = fs.readdirSync(site).find((it) => it.startsWith("build-"));
	fs.renameSync(join(site, folder), join(site, NEXT));

	const styles = join(site, NEXT, "app/app.css");
	const hash = () =>
		createHash("sha256").update(fs.readFileSync(styles)).digest("base64");
	const before = hash();
	fs.appendFileSync(styles, ":root { --edition: next; }");
	for (const path of ["index.html", "service-worker.js"]) {
		const text = fs.readFileSync(join(site, path), "utf8");
		const edited = text.replaceAll(folder, NEXT).replace(before, hash());
		fs.writeFileSync(join(site, path), edited);
	}
	return site;
}

/** Runs in the page. */
function isNextBuild() {
	const style = getComputedStyle(document.documentElement);
	return style.getPropertyValue("--edition") === "next";
}

/** The page reloads itself on its way there. */
async function awaitNextBuild(player) {
	const script = `script[src^="${NEXT}/"]`;
	await player.page.locator(script).waitFor({ state: "attached" });
	await player.page.locator("main:not([data-busy]) .screen").waitFor();
	assert.equal(await player.page.evaluate(isNextBuild), true);
}

/** Runs in the page. Looks for an update, and says how its download ended. */
async function update() {
	const registration = await navigator.serviceWorker.ready;
	await registration.update();
	const worker = registration.installing ?? registration.waiting;
	while (!["installed", "redundant"].includes(worker.state)) {
		await new Promise((resolve) => {
			worker.onstatechange = resolve;
		});
	}
	return worker.state;
}

/** A game against Robo, on a device that has the whole of the first build. */
async function playInstalled() {
	const host = await startHost();
	const player = await newPlayer();
	await player.visit(host.address);
	await awaitDownload(player);
	await player.tap("robo");
	host.folder = nextSite;
	return { host, player };
}

test("an update leaves an open game its engine and its voices, and takes over at the next launch", async () => {
	const { host, player } = await playInstalled();
	assert.equal(await player.page.evaluate(update), "installed");
	await host.stop();

	// The old build's first search needs files that the host no longer has.
	await player.drag(4, 7);
	await player.see("Your turn");
	const lengths = await player.page.evaluate(decodeClips, SOME_CLIPS);
	assert.deepEqual(mistimed(lengths), []);
	assert.equal(await player.page.evaluate(isNextBuild), false);
	const board = await player.squares();

	await player.visit(host.address);
	assert.equal(await player.page.evaluate(isNextBuild), true);
	assert.deepEqual(await player.squares(), board);
	assert.deepEqual(
		mistimed(await player.page.evaluate(decodeClips, SOME_CLIPS)),
		[],
	);

	// The old build is forgotten by the time that its worker has no page left.
	const kept = () => player.page.evaluate(() => caches.keys());
	while ((await kept()).length > 1) {
		await player.page.goto("about:blank");
		await player.page.waitForTimeout(500);
		await player.visit(host.address);
	}
	assert.deepEqual(await kept(), [`${host.address}${NEXT}/`]);
});

for (const [fault, spoil] of [
	["cut off", () => undefined],
	["cut short", (file) => file.subarray(0, 1000)],
]) {
	test(`an update that is ${fault} leaves the old build working, and is finished later`, async () => {
		const { host, player } = await playInstalled();
		const isSpoilt = (path) => path.endsWith("classic.tables");
		host.tamper = (path, file) => (isSpoilt(path) ? spoil(file) : file);
		assert.equal(await player.page.evaluate(update), "redundant");
		await host.stop();

		await player.visit(host.address);
		assert.equal(await player.page.evaluate(isNextBuild), false);
		await player.drag(4, 7);
		await player.see("Your turn");

		host.tamper = (_path, file) => file;
		host.sent.length = 0;
		await host.resume();
		assert.equal(await player.page.evaluate(update), "installed");
		const paths = host.sent.map(({ path }) => path);
		const fetched = paths.filter(
			(it) => it.startsWith(NEXT) && !it.includes("/voice/"),
		);
		assert.deepEqual(fetched, [`${NEXT}/data/classic.tables`]);
		await player.visit(host.address);
		assert.equal(await player.page.evaluate(isNextBuild), true);
	});
}

test("an app that is never closed updates when it comes to the front at a quiet screen", async () => {
	const { player } = await playInstalled();
	assert.equal(await player.page.evaluate(update), "installed");
	await player.tapEach("back", "settings");
	await player.page.evaluate(setHidden, false);
	await player.tapEach("languages", "back");
	assert.equal(await player.page.evaluate(isNextBuild), false);
	await player.page.locator("[data-control=back]").click();
	await awaitNextBuild(player);
	await player.at("home");
});

for (const [lack, script] of [
	["an unfinished download", "0"],
	["no service worker", "delete Navigator.prototype.serviceWorker"],
]) {
	test(`a page with ${lack} moves to the new build, and keeps its game`, async () => {
		const host = await startHost();
		host.tamper = (path, file) =>
			path.endsWith("/search.js") ? undefined : file;
		const player = await newPlayer();
		await player.page.addInitScript(script);
		await player.visit(host.address);
		await player.tap("robo");
		const start = await player.squares();
		const moved = player.drag(4, 7).catch(() => {});
		await player.page.getByText("still on its way").waitFor();

		host.folder = nextSite;
		host.tamper = (path, file) =>
			path.endsWith("/search.js") && !path.startsWith(NEXT) ? undefined : file;
		await awaitNextBuild(player);
		await moved;
		await player.see("Your turn");
		await player.tap("undo");
		assert.deepEqual(await player.squares(), start);
		player.faults = player.faults.filter((it) => !it.includes("404"));
	});
}
