// Carries out what the core asks of the device.

import { copy, paste, share } from "./clipboard.js";
import { openFile, saveFile } from "./files.js";
import { fadeMusic, playMusic, stopMusic } from "./music.js";
import { play } from "./sound.js";
import { hush, speak } from "./voice.js";

/** @import { Command } from "../contract" */
/** @import { Send } from "../game" */

/** Milliseconds on, off and on. */
const HAPTICS = {
	tick: [8],
	thud: [18],
	nudge: [14, 70, 14],
	cheer: [20, 60, 20, 60, 45],
};

/**
 * @param {Command} command
 * @param {Send} send
 */
export function perform(command, send) {
	switch (command.kind) {
		case "play":
			return play(command.sound);
		case "playMusic":
			return playMusic(command);
		case "fadeMusic":
			return fadeMusic(command.volume, command.ms);
		case "stopMusic":
			return stopMusic();
		case "speak":
			return speak(command, send);
		case "hush":
			return hush();
		case "vibrate":
			return vibrate(HAPTICS[command.haptic]);
		case "share":
			return share(command.text, send);
		case "copy":
			return copy(command.text, send);
		case "paste":
			return paste(send);
		case "saveFile":
			return saveFile(command.name, command.contents, send);
		case "openFile":
			return openFile(command.limit, send);
	}
}

/** @param {number[]} pattern */
function vibrate(pattern) {
	if (navigator.userActivation?.hasBeenActive) {
		navigator.vibrate?.(pattern);
	}
}
