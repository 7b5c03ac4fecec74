// Every journey by touch in the pseudo-locale, with each picture's layout checked.

import { test } from "node:test";
import { auditCatalogue, auditLayout, boardWatch } from "./audits.js";
import { journeyNames, playJourney } from "./journey.js";
import { newPlayer, startGame } from "./stage.js";

for (const name of journeyNames()) {
	test(`${name} plays by touch, with long, large text all in view`, async () => {
		const game = await startGame({ rehearsal: "long" });
		const player = await newPlayer({
			by: "touch",
			still: true,
			unpainted: true,
		});
		const auditBoard = boardWatch(player);
		await playJourney(name, {
			game,
			player,
			unreadable: true,
			picture: (screen) => auditLayout(player, screen),
			afterStep: () => Promise.all([auditCatalogue(player), auditBoard()]),
		});
	});
}
