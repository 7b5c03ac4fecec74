// Games by link, on a file host with no relay.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../game.js";
import { passGate } from "../gate.js";
import { playJourney } from "../journey.js";
import { fitShareSheet, takeSharedLink } from "../share-sheet.js";
import { newPlayer, startGame } from "../stage.js";
import { startHost } from "./stage.js";
import { awaitDownload } from "./steps.js";

/** The squares of each move of the recorded game by link, in turn. */
function recordedMoves() {
	const [first, second] = ["host", "guest"].map((who) => {
		const path = join(ROOT, `tests/journeys/online/link-${who}.journey`);
		return readFileSync(path, "utf8").match(/(?<=^square ).*/gm);
	});
	const turns = first.flatMap((move, turn) => [move, second[turn]]);
	return turns.filter(Boolean).map((move) => move.split(" "));
}

/** @param {string} address */
async function newBrowserAt(address) {
	const player = await newPlayer({ unpainted: true });
	await fitShareSheet(player);
	await player.visit(address);
	return player;
}

/** @param {string} address */
async function beginGame(address) {
	const player = await newBrowserAt(address);
	await player.tapEach("friend", "by-link");
	await passGate(player);
	await player.tap("size-mini");
	return player;
}

/**
 * @param {import("../player.js").Player} player
 * @param {string[]} squares
 */
async function moveAndSend(player, squares) {
	await player.see("Your turn.");
	for (const square of squares) {
		await player.square(square);
	}
	await player.tap("send-move");
	if ((await player.describe()).startsWith("gate")) {
		await passGate(player);
	}
	return takeSharedLink(player);
}

test("a whole game is played with every link opened in a new browser", async () => {
	const host = await startHost();
	let player = await beginGame(host.address);
	for (const [turn, squares] of recordedMoves().entries()) {
		const link = await moveAndSend(player, squares);
		assert.ok(link.startsWith(`${host.address}#game=`), link);
		await player.leave();
		player = await newBrowserAt(link);
		if (turn === 0) {
			await player.tap("portrait-grandpa-cap");
		}
		await player.see("If you have the Crownhop app");
	}
	await player.see("Good game!");
	assert.ok(host.sent.every(({ path }) => !path.includes("game=")));
});

test("a link opens and is answered while the host is out of reach", async () => {
	const host = await startHost();
	const [first, second] = recordedMoves();
	const child = await beginGame(host.address);
	const grandpa = await newBrowserAt(host.address);
	await awaitDownload(grandpa);
	await grandpa.page.goto("about:blank");
	await host.stop();

	await grandpa.visit(await moveAndSend(child, first));
	await grandpa.tap("portrait-grandpa-cap");
	// The child's page is still open, so only its fragment changes.
	await child.visit(await moveAndSend(grandpa, second));
	await child.see("Your turn.");
	await child.see("Grandpa");
	assert.equal(child.page.url(), host.address);
	await child.back();
	await child.at("home");
});

test("the computer's page and the web app play a whole game by link", async (t) => {
	const folder = mkdtempSync(join(tmpdir(), "crownhop-"));
	t.after(() => rmSync(folder, { recursive: true }));
	const linkFile = join(folder, "link");
	const play = async (journey, game) =>
		playJourney(journey, {
			game,
			player: await newPlayer({ unpainted: true }),
			linkFile,
		});
	const host = await startHost();
	await Promise.all([
		play("online/link-host", await startGame({ site: host.address })),
		play("online/link-guest", host),
	]);
	const first = readFileSync(`${linkFile}-1`, "utf8");
	assert.ok(first.startsWith(`${host.address}#game=`), first);
});
