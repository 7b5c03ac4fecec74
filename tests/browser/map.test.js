// The map, on the page that `crownhop` serves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { picturesMissingFromMap } from "./map-watch.js";
import { newPlayer, startGame } from "./stage.js";

test("the map is never seen without its pictures", async () => {
	const [game, player] = await Promise.all([startGame(), newPlayer()]);
	await player.visit(game.address);
	assert.equal(await picturesMissingFromMap(player), 0);
});

test("nor when they must come one by one, on a slow line", async () => {
	const [game, player] = await Promise.all([startGame(), newPlayer()]);
	await player.page.route("**/art.json", (route) => route.abort());
	await player.page.route("**/art/map-*", async (route) => {
		await setTimeout(300);
		await route.continue();
	});
	await player.visit(game.address);
	assert.equal(await picturesMissingFromMap(player), 0);
});
