// Plays journeys in Chromium from the command line, and saves their pictures.

import { join } from "node:path";
import { parseArgs } from "node:util";
import { launchChromium } from "./chromium.js";
import { Game, TARGET } from "./game.js";
import { playJourney } from "./journey.js";
import { savePictures } from "./pictures.js";
import { Player } from "./player.js";
import { FileHost } from "./web-app/file-host.js";

const USAGE = `Usage: node tests/browser/play.js [OPTIONS] JOURNEY...

A journey is a name in tests/journeys, such as online/guest, or a file's path.

  --only NAME,...    Save only these pictures; "none" saves none
  --out DIR          Where pictures go [target/screenshots/browser]
  --dark             Dark mode
  --text PERCENT     The text size, such as 200
  --rehearsal KIND   plain, long or blank
  --relay URL        Play online through this relay
  --web-app          Play the built web app, from a file host
  --link-file PATH   Where links pass between two players`;

const { values: options, positionals: journeys } = parseArgs({
	allowPositionals: true,
	options: {
		only: { type: "string" },
		out: { type: "string", default: join(TARGET, "screenshots/browser") },
		dark: { type: "boolean" },
		text: { type: "string" },
		rehearsal: { type: "string", default: "plain" },
		relay: { type: "string" },
		"web-app": { type: "boolean" },
		"link-file": { type: "string", default: join(TARGET, "invite-link") },
		help: { type: "boolean" },
	},
});
if (options.help || journeys.length === 0) {
	console.log(USAGE);
	process.exit(options.help ? 0 : 2);
}

const { dark, text, rehearsal, relay, out } = options;
const unreadable = rehearsal !== "plain";
const variant = [dark && "dark", text, unreadable && rehearsal].filter(Boolean);

/**
 * @param {Player} player
 * @param {string} name
 */
async function picture(player, name) {
	if (options.only?.split(",").includes(name) ?? true) {
		const file = [name, ...variant].join("-");
		await savePictures(player.page, out, file);
		console.log(join(out, `${file}.png`));
	}
}

const browser = await launchChromium();
try {
	for (const journey of journeys) {
		const game = await (options["web-app"]
			? FileHost.start({ rehearsal })
			: Game.start({ rehearsal, relay }));
		try {
			const player = await Player.arrive(browser, { dark, text: Number(text) });
			await playJourney(journey, {
				game,
				player,
				unreadable,
				linkFile: options["link-file"],
				picture: (name) => picture(player, name),
			});
			await player.leave();
			console.log(`${journey}: passed`);
		} finally {
			await game.close();
		}
	}
} catch (error) {
	console.error(error instanceof Error ? error.message : error);
	process.exitCode = 1;
} finally {
	await browser.close();
}
