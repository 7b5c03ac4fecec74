// The browser shell: screens are drawn, commands performed, inputs sent.

import { AddressBar } from "./address.js";
import { perform } from "./device/commands.js";
import { prepareMusic, stopMusic } from "./device/music.js";
import { prepareSound } from "./device/sound.js";
import { hush, prepareSpeech } from "./device/voice.js";
import { Display } from "./draw/display.js";
import { Access } from "./input/access.js";
import { watchFingers } from "./input/fingers.js";
import { watchKeys } from "./input/keys.js";
import { watchTaps } from "./input/taps.js";

/** @import { Screen } from "./contract" */
/** @import { Game, GameListener, Report } from "./game" */

/** Longer than any message with a link in it, and within the server's limit. */
const LONGEST_PASTE = 10_000;

/**
 * @template {Game} G
 * @param {(listener: GameListener) => G} connect
 */
export function startShell(connect) {
	const display = new Display(send);
	/** @type {Screen | undefined} */
	let drawn;
	const access = new Access(send);
	const game = connect({
		opened() {
			sendLanguages();
			display.reportWindow();
			access.report();
			sendVisibility();
			address.reportLink();
		},
		shown(screen, isCurrent) {
			if (screen !== drawn) {
				drawn = screen;
				display.show(screen);
			}
			display.setBusy(screen.busy || !isCurrent);
			if (isCurrent) {
				address.claimBack(screen.claimsBack);
			}
		},
		commanded: (command) => perform(command, send),
		interrupted(explanation, picture) {
			drawn = undefined;
			stopMusic();
			display.showSign(explanation, picture);
		},
	});
	const address = new AddressBar(send, game);

	watchTaps(send);
	watchFingers(send);
	watchKeys(send);
	prepareSound();
	prepareMusic();
	prepareSpeech(send);

	addEventListener("languagechange", sendLanguages);
	document.addEventListener("visibilitychange", () => {
		hush();
		stopMusic();
		sendVisibility();
	});
	document.addEventListener("paste", (event) => {
		const text = event.clipboardData?.getData("text") ?? "";
		send({ kind: "linkOpened", text });
	});
	return game;

	/** @param {Report} report */
	function send(report) {
		display.setBusy(true);
		if (report.kind === "linkOpened") {
			const text = report.text.slice(0, LONGEST_PASTE).toWellFormed();
			game.send({ ...report, text });
		} else {
			game.send(report);
		}
	}

	function sendLanguages() {
		send({ kind: "languages", tags: [...navigator.languages] });
	}

	function sendVisibility() {
		send({ kind: document.hidden ? "asleep" : "awake" });
	}
}
