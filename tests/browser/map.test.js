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

test("a far land's pictures are drawn only when it is scrolled to", async () => {
	const [game, player] = await Promise.all([startGame(), newPlayer()]);
	await player.visit(game.address);
	await picturesMissingFromMap(player);
	const last = player.page.locator("[data-control=match-castle]");
	assert.equal(await last.locator("img").count(), 0);
	await last.scrollIntoViewIfNeeded();
	await last.locator("img[src^='data:image/svg']").first().waitFor();
	await player.page.locator("[data-art=map-castle-road-3]").waitFor();
});
