// The offline copy, on a slow line, behind a sign-in page, with no room, and once it is evicted.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { picturesMissingFromMap } from "../map-watch.js";
import { newPlayer } from "../stage.js";
import { startHost } from "./stage.js";
import { awaitDownload, VETERAN, visitWithSave } from "./steps.js";

const SIGN_IN = Buffer.from("<!doctype html><h1>Sign in to this network</h1>");
const MB = 1024 * 1024;

/** Lets the site store only this many bytes. */
function limitStorage({ tools }, host, quotaSize) {
	const { origin } = new URL(host.address);
	return tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
}

/** Runs in the page. */
async function evictCaches() {
	await Promise.all((await caches.keys()).map((name) => caches.delete(name)));
}

/** Runs in the page. */
async function keptVoices() {
	const [name] = await caches.keys();
	const requests = name ? await (await caches.open(name)).keys() : [];
	const packs = requests.flatMap(
		({ url }) => /voice\/(\w+)\/31\.pack/.exec(url)?.[1] ?? [],
	);
	return packs.sort();
}

test("only the languages that the family uses are downloaded, and each is said to be ready", async () => {
	const host = await startHost();
	const player = await newPlayer({ locale: "fr-CA" });
	await player.visit(host.address);
	await awaitDownload(player, "les voix sont prêtes");
	assert.deepEqual(await player.page.evaluate(keptVoices), ["fr"]);
	const asked = host.sent.flatMap(
		({ path }) => /voice\/(\w+)/.exec(path)?.[1] ?? [],
	);
	assert.deepEqual([...new Set(asked)], ["fr"]);

	await player.tapEach("settings", "languages", "language-es", "back");
	await player.see("Español: las voces están listas");
	assert.deepEqual(await player.page.evaluate(keptVoices), ["es", "fr"]);
});

test("a language that is wanted before it has arrived is waited for", async () => {
	const host = await startHost();
	let arrive;
	const arrival = new Promise((resolve) => {
		arrive = resolve;
	});
	host.tamper = (path, file) =>
		path.endsWith("es.ftl") ? arrival.then(() => file) : file;
	const player = await newPlayer();
	await player.visit(host.address);
	await player.tap("settings");
	const tapped = player.tap("languages");
	await player.page.locator("main[data-busy]").waitFor({ state: "attached" });
	arrive();
	await tapped;
	await player.at("languages");
	await player.see("Español");
});

test("the download takes a few files at a time, and the voices last", async () => {
	const host = await startHost();
	const order = [];
	let [underWay, most] = [0, 0];
	host.tamper = async (path, file) => {
		// The page itself asks for none of these.
		if (/\.(pack|wav)$/.test(path)) {
			order.push(path.endsWith(".pack"));
			most = Math.max(most, ++underWay);
			await new Promise((resolve) => setTimeout(resolve, 10));
			underWay -= 1;
		}
		return file;
	};
	const player = await newPlayer();
	await player.visit(host.address);
	while ((await player.page.evaluate(keptVoices)).length === 0) {
		await player.page.waitForTimeout(100);
	}
	assert.ok(most <= 3, `${most} at once`);
	assert.equal(order.indexOf(true), order.lastIndexOf(false) + 1);
});

test("once its pictures have come, the map is whole at once, and waits for no download", async () => {
	const host = await startHost();
	const player = await newPlayer();
	const pictures = player.page.waitForResponse(/art\.json/);
	await player.visit(host.address);
	await (await pictures).finished();
	let resume;
	const stalled = new Promise((resolve) => {
		resume = resolve;
	});
	host.tamper = (_path, file) => stalled.then(() => file);
	assert.equal(await picturesMissingFromMap(player), 0);
	resume();
});

test("a sign-in page is not taken for the core", async () => {
	const host = await startHost({ headers: { "cache-control": "max-age=600" } });
	host.tamper = (path, file) => (path.endsWith(".wasm") ? SIGN_IN : file);
	const player = await newPlayer();
	await player.page.goto(host.address);
	const sign = player.page.getByText("didn’t finish loading");
	await sign.waitFor();
	host.tamper = (_path, file) => file;
	await sign.click();
	await player.page.locator("[data-screen=home]").waitFor();
	player.faults.length = 0;
});

test("a sign-in page is not taken for the engine's data", async () => {
	const host = await startHost();
	host.tamper = (path, file) =>
		/data\/.*(?<!\.ftl)$/.test(path) ? SIGN_IN : file;
	const player = await newPlayer();
	await visitWithSave(player, host.address, VETERAN);
	await player.tapEach("size-classic", "champion");
	const moved = player.drag(11, 15);
	await player.page.getByText("still on its way").waitFor();
	host.tamper = (_path, file) => file;
	await moved;
	await player.see("Your turn");
	player.faults = player.faults.filter((it) => !/integrity/i.test(it));
});

test("an evicted copy is not called ready, and an offline launch says why it can't start", async () => {
	const host = await startHost();
	const player = await newPlayer();
	await player.visit(host.address);
	await awaitDownload(player);
	await host.stop();
	await player.page.evaluate(evictCaches);
	await player.tools.send("Network.clearBrowserCache");
	await awaitDownload(player, "cut short");

	await player.page.goto(host.address);
	const sign = player.page.getByText("didn’t finish loading");
	await sign.waitFor();
	await host.resume();
	await sign.click();
	await player.page.locator("[data-screen=home]").waitFor();
	await awaitDownload(player);
	player.faults.length = 0;
});

test("a download with too little room says so, and leaves room for saves", async () => {
	const host = await startHost();
	const player = await newPlayer();
	await limitStorage(player, host, 16 * MB);
	await player.visit(host.address);
	await awaitDownload(player, "no room");
	const { usage } = await player.page.evaluate("navigator.storage.estimate()");
	assert.ok(usage < 13 * MB, `${usage} bytes are used`);
	await player.tapEach("friend", "pass-phone");
	await player.drag(5, 8);
	await player.miss("storage may be full");
});

test("the voices give way to a save that has no room", async () => {
	const host = await startHost({ sources: true });
	const player = await newPlayer();
	await player.visit(host.address);
	await awaitDownload(player);
	const { usage } = await player.page.evaluate("navigator.storage.estimate()");
	await limitStorage(player, host, usage + MB);
	const isSaved = await player.page.evaluate(
		async (text) => {
			const main = document.querySelector("script[type=module]").src;
			const { SaveStore } = await import(new URL("save-store.js", main));
			const store = new SaveStore();
			await store.takeOver();
			return store.write([["a large key", text]]);
		},
		randomBytes(2 * MB).toString("base64"),
	);
	assert.equal(isSaved, true);
});

test("a first visitor with no room at all is told just that, and can play", async () => {
	const host = await startHost();
	const player = await newPlayer();
	await limitStorage(player, host, 1);
	await player.visit(host.address);
	await player.miss("can’t be read");
	await awaitDownload(player, "no room");
	await player.tapEach("friend", "pass-phone");
	await player.see("storage may be full");
	await player.drag(5, 8);
	await player.see("Coral’s turn");
});
