// A page to read keeps its place.

import assert from "node:assert/strict";
import { test } from "node:test";
import { laidOut } from "./pictures.js";
import { SIZES } from "./player.js";
import { newPlayer, startGame } from "./stage.js";

test("turning the phone leaves the same heading at the top of a page", async () => {
	const game = await startGame();
	const player = await newPlayer();
	await player.visit(game.address);
	await player.tapEach("settings", "reading");
	await player.tap("page-rules");
	const heading = player.page.locator(".sheet > :has(h2)").nth(3);
	await heading.evaluate((row) => row.scrollIntoView());
	const belowTop = async () => {
		const row = await heading.boundingBox();
		const page = await player.page.locator(".scroll").boundingBox();
		assert.ok(row && page);
		return row.y - page.y;
	};
	const upright = await belowTop();
	for (const size of [SIZES["phone-sideways"], SIZES.phone]) {
		await player.page.setViewportSize(size);
		await laidOut(player.page);
		const turned = await belowTop();
		assert.ok(Math.abs(turned - upright) < 6, `${upright}, then ${turned}`);
	}
});
