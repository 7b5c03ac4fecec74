// Two browsers and a real relay.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { auditAccess, auditLayout } from "./audits.js";
import { invite } from "./invite.js";
import { playJourney } from "./journey.js";
import { newPlayer, startGame } from "./stage.js";

test("a host on their own computer plays a guest on the relay's page", async (t) => {
	const folder = mkdtempSync(join(tmpdir(), "crownhop-"));
	t.after(() => rmSync(folder, { recursive: true }));
	const relay = await startGame({ serve: true });
	const home = await startGame({ relay: relay.address });
	const play = async (name, game) => {
		const player = await newPlayer();
		await playJourney(name, {
			game,
			player,
			linkFile: join(folder, "link"),
			picture: async (screen) => {
				await auditAccess(player);
				await auditLayout(player, screen);
			},
		});
	};
	await Promise.all([play("online/host", home), play("online/guest", relay)]);
});

test("with no set-up, a link seats a second browser, and the host keeps theirs", async () => {
	const game = await startGame();
	const [host, guest, third] = await Promise.all([
		newPlayer(),
		newPlayer(),
		newPlayer(),
	]);
	await host.visit(game.address);
	await host.tap("friend");
	const link = await invite(host);

	await guest.visit(link);
	await guest.see("Tap Join!");
	assert.equal(guest.page.url(), `${game.address}/join`);
	await guest.page.reload();
	await guest.tap("join");

	await host.visit(link);
	await host.see("Your turn.");
	await host.drag(4, 7);
	await guest.see("Your turn. Tap a coral piece.");

	await third.visit(link);
	await third.see("Two people are playing this one");
});

test("a visitor's tabs share one save, which outlives the relay's process", async () => {
	const relay = await startGame({ serve: true });
	const [host, guest] = await Promise.all([newPlayer(), newPlayer()]);
	await host.visit(relay.address);
	const other = await host.anotherTab();
	await other.visit(relay.address);
	await guest.visit(relay.address);
	const link = await invite(host);
	await guest.visit(link);
	await guest.tap("join");
	await other.see("Your turn.");
	await other.drag(4, 7);
	await guest.see("Your turn.");

	await relay.stop("SIGKILL");
	await guest.page.locator("#offline").waitFor();
	await relay.resume();
	await guest.settle();
	await guest.drag(13, 11);
	for (const tab of [host, other]) {
		await tab.see("Your turn.");
	}
	assert.deepEqual(await other.squares(), await host.squares());
});

test("a visitor's damaged save is set aside, not lost", async () => {
	const relay = await startGame({ serve: true });
	const player = await newPlayer();
	await player.page.addInitScript(() =>
		localStorage.setItem("crownhop-save", '4 {"ver'),
	);
	await player.visit(relay.address);
	await player.see("set aside");
	await auditAccess(player);
	await auditLayout(player, "notice");
	const aside = await player.page.evaluate(
		() => localStorage["crownhop-damaged-save"],
	);
	assert.equal(aside, '4 {"ver');
});

test("a guest whose browser stores nothing is warned, and plays on", async () => {
	const relay = await startGame({ serve: true });
	const [host, guest] = await Promise.all([newPlayer(), newPlayer()]);
	await guest.page.addInitScript(() =>
		Object.defineProperty(window, "localStorage", {
			get() {
				throw new DOMException("blocked", "SecurityError");
			},
		}),
	);
	await host.visit(relay.address);
	await guest.visit(await invite(host));
	await guest.tap("join");
	await guest.see("Keep this tab open");
	await host.see("Your turn.");
	await host.miss("Keep this tab open");

	await guest.tap("dismiss");
	await host.drag(4, 7);
	await guest.see("Your turn.");
	await guest.drag(13, 11);
	await host.see("Your turn.");
	await guest.miss("Keep this tab open");
});
