// Firefox, and WebKit, which is Safari's engine.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, before, describe, test } from "node:test";
import { decodeClips, mistimed, SOME_CLIPS } from "../clips.js";
import { TARGET } from "../game.js";
import { playJourney } from "../journey.js";
import { decoded, drawn } from "../pictures.js";
import { Player } from "../player.js";
import { FileHost } from "./file-host.js";
import { awaitDownload, enterCorner, VETERAN, visitWithSave } from "./steps.js";
import { BROWSER_NAMES, DrivenPage } from "./webdriver.js";

/** Runs in the page. WebDriver can't answer the system's own windows for files. */
function keepFilesInPage() {
	HTMLInputElement.prototype.click = () => {};
	const { createObjectURL } = URL;
	URL.createObjectURL = (blob) => {
		if (blob.type === "application/octet-stream") {
			window.exported = blob.text();
		}
		return createObjectURL(blob);
	};
	HTMLAnchorElement.prototype.click = () => {};
}

for (const name of BROWSER_NAMES) {
	describe(name, () => {
		let page;
		let player;
		const hosts = [];
		// Each host has a port, and so a store, of its own.
		const newHost = async (options) =>
			hosts[hosts.push(await FileHost.start(options)) - 1];
		const picture = async (title) => {
			await page.evaluate(decoded);
			await page.evaluate(drawn);
			await page.savePicture(join(TARGET, "screenshots", name, `${title}.png`));
		};

		before(async () => {
			page = await DrivenPage.open(name);
			player = new Player(page, undefined, {});
		});
		afterEach(() => Promise.all(hosts.splice(0).map((host) => host.close())));
		after(() => page?.close());

		for (const journey of ["win-mini", "first-steps", "puzzles"]) {
			test(`${journey} plays`, async () => {
				await playJourney(journey, { game: await newHost(), player, picture });
			});
		}

		test("a lesson is learnt, exported, and imported somewhere else", async (t) => {
			await player.visit((await newHost()).address);
			await player.tapEach("lessons", "tip-centre");
			await picture("lesson");
			for (const move of [
				[13, 11],
				[12, 8],
				[6, 8],
			]) {
				await player.drag(...move);
			}
			await player.tapEach("back", "back");
			await enterCorner(player);
			await page.evaluate(keepFilesInPage);
			await player.tapEach("export", "ok");
			const folder = mkdtempSync(join(tmpdir(), "crownhop-"));
			t.after(() => rmSync(folder, { recursive: true }));
			const file = join(folder, "progress.json");
			writeFileSync(file, await page.evaluate("window.exported"));

			await player.visit((await newHost()).address);
			await enterCorner(player);
			await page.evaluate(keepFilesInPage);
			await player.tap("import");
			await page.chooseFile(file);
			await player.tapEach("ok", "rabbit");
			await player.see("Go for the middle");
			await picture("report");
		});

		test("a write from a tab that is behind is refused whole", async () => {
			await player.visit((await newHost({ sources: true })).address);
			const outcome = await page.evaluate(async () => {
				const main = document.querySelector("script[type=module]").src;
				const store = await import(new URL("database.js", main).href);
				const behind = await store.writeStore(undefined, [["latest", "one"]]);
				await store.writeStore(behind, [["latest", "two"]]);
				const late = store.writeStore(behind, [["latest", "three"]]);
				const isRefused = await late.then(
					() => false,
					() => true,
				);
				return [isRefused, (await store.readStore()).texts.get("latest")];
			});
			assert.deepEqual(outcome, [true, "two"]);
		});

		test("with the host stopped, it reloads, Champion plays on and the voices decode", async () => {
			const host = await newHost();
			// WebKit never starts a worker whose page is left at the instant that it registers.
			await player.visit(host.address);
			await awaitDownload(player);
			await visitWithSave(player, host.address, VETERAN);
			await player.tapEach("size-classic", "champion");
			const start = await player.squares();
			await page.goto("about:blank");
			await host.stop();

			await player.visit(host.address);
			assert.deepEqual(await player.squares(), start);
			await player.drag(11, 15);
			await player.see("Your turn");
			await picture("offline");
			const lengths = await page.evaluate(decodeClips, SOME_CLIPS);
			assert.deepEqual(mistimed(lengths), []);
		});
	});
}
