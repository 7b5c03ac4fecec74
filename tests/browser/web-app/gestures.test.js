// What Safari allows only during a tap, in the web app and over the socket.

import assert from "node:assert/strict";
import { test } from "node:test";
import { sentencesBySum } from "../clips.js";
import { invite } from "../invite.js";
import { newPlayer, startGame } from "../stage.js";
import { enterCorner } from "./steps.js";
import { actLikeSafari } from "./strict-safari.js";

const SENTENCES = sentencesBySum();

for (const [name, options] of [
	["the web app", { serve: true, web: true }],
	["the socket's page", {}],
]) {
	const open = async () => {
		const game = await startGame(options);
		const player = await newPlayer({ by: "touch" });
		await player.page.addInitScript(actLikeSafari);
		await player.visit(game.address);
		return player;
	};
	/** Waits until this has been heard, from clips or from the device's voice. */
	const hear = async ({ page }, words) => {
		let said = "";
		while (said.length < words.length) {
			await page.waitForFunction(() => heard.length > 0);
			const heard = await page.evaluate("heard.splice(0)");
			said = [said, ...heard.map((it) => SENTENCES.get(it) ?? it)]
				.join(" ")
				.trim();
		}
		assert.equal(said, words);
	};
	const promptOf = ({ page }) => page.locator(".bubble").innerText();
	const WELCOME = "Hello! Welcome to Crownhop.";

	test(`${name} welcomes a new player at a first touch on nothing`, async () => {
		const player = await open();
		assert.deepEqual(await player.page.evaluate("heard"), []);
		await player.page.touchscreen.tap(2, 2);
		await hear(player, `${WELCOME} ${await promptOf(player)}`);
	});

	test(`${name} welcomes one whose first touch opens a screen, and only once`, async () => {
		const player = await open();
		await player.tap("puzzles");
		const prompt = await promptOf(player);
		await hear(player, `${WELCOME} ${prompt}`);
		await player.tap("replay");
		await hear(player, prompt);
	});

	test(`${name} has the device's voice ready for what has no clip`, async () => {
		const player = await open();
		await enterCorner(player);
		await player.tapEach("rules", "advanced", "speech-device");
		while (await player.page.locator("[data-control=back]").count()) {
			await player.tap("back");
		}
		await player.tap("puzzles");
		await player.page.waitForFunction(() => typeof heard.at(-1) === "string");
	});

	test(`${name} shares, copies, pastes and picks a file during the tap`, async () => {
		const player = await open();
		await enterCorner(player);
		await player.tapEach("import", "back", "back");
		await player.tap("friend");
		await invite(player);
		await player.tapEach("share", "copy");
		await player.see("It’s copied");
		await player.tapEach("back", "paste");
		await player.at("waiting");
		const allowed = await player.page.evaluate("allowed");
		assert.deepEqual(allowed, ["choose a file", "share", "copy", "paste"]);
	});

	test(`${name} tells a refused paste as that`, async () => {
		const player = await open();
		await player.page.evaluate("window.refusesAll = true");
		await enterCorner(player);
		await player.tapEach("advanced", "paste-fen");
		await player.see("allowed to paste");
		await player.at("corner");
	});

	test(`${name} doesn't claim a copy that was refused`, async () => {
		const player = await open();
		await player.page.evaluate("window.refusesAll = true");
		await player.tap("friend");
		await invite(player);
		await player.tapEach("copy");
		await player.see("won’t copy the link");
		await player.miss("It’s copied");
	});
}
