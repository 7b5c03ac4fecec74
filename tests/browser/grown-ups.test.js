// Files in the corner, and a page that keeps its place.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { auditAccess } from "./audits.js";
import { passGate } from "./gate.js";
import { newPlayer, startGame } from "./stage.js";

const MARKUP = "<b>Jörg</b>";

async function arrive() {
	const game = await startGame();
	const player = await newPlayer();
	await player.visit(game.address);
	return player;
}

test("a PDN file that is not UTF-8 opens, and its names stay text", async () => {
	const player = await arrive();
	await player.tap("settings");
	await player.tap("grown-ups");
	await passGate(player);
	const choosing = player.page.waitForEvent("filechooser");
	await player.tapEach("advanced", "open-pdn");
	const text = `[Black "${MARKUP}"]\r\n[White "Renée"]\r\n1. 11-15 22-18 *`;
	const buffer = Buffer.from(text, "latin1");
	await (await choosing).setFiles({ name: "a.pdn", mimeType: "", buffer });

	await player.page.getByText(`${MARKUP} – Renée`).waitFor();
	assert.equal(await player.page.locator("b").count(), 0);
	await auditAccess(player);
	await player.tap("game-1");
	await player.see("Renée, playing coral");
});

test("a board is saved as a PDF whose parts are where its index says", async () => {
	const player = await arrive();
	await player.tapEach("settings", "grown-ups");
	await passGate(player);
	const saving = player.page.waitForEvent("download");
	await player.tapEach("print", "size-mini");
	const download = await saving;
	assert.equal(download.suggestedFilename(), "crownhop-board-mini.pdf");
	const pdf = await readFile(await download.path(), "latin1");
	const [, index] = /startxref\s+(\d+)/.exec(pdf);
	assert.ok(pdf.startsWith("xref", Number(index)));
});

test("a page comes back at the button that led away from it", async () => {
	const player = await arrive();
	for (const id of [
		"settings",
		"reading",
		"page-how",
		"lesson-block",
		"back",
	]) {
		await player.tap(id);
	}
	const button = player.page.locator('[data-control="lesson-block"]');
	const { y, height } = await button.boundingBox();
	assert.ok(y > 0 && y + height < player.page.viewportSize().height, `${y}`);
});
