// One piece of music at a time, at the volume that the core asks for.

import { onGesture } from "./gestures.js";
import { liveOutput, load } from "./sound.js";

/** @import { Command } from "../contract" */
/** @typedef {Extract<Command, { kind: "playMusic" }>} Music */

/** A sound that is cut off clicks. */
const STOP_MS = 80;
/** The files' own. At the device's rate, the page's thread would have twice as much to copy. */
const SAMPLE_RATE = 24_000;

/** @type {Music | undefined} */
let wanted;
/** @type {{ gain: GainNode, stopping: AbortController } | undefined} */
let playing;

/** Music that repeats begins with the first gesture, and again if its audio context dies. */
export function prepareMusic() {
	onGesture(() => {
		if (wanted?.repeats && playing?.gain.context !== liveOutput().context) {
			playMusic(wanted);
		}
	});
}

/** @param {Music} music */
export async function playMusic(music) {
	stopMusic();
	const asked = { ...music };
	wanted = asked;
	const decoder = new OfflineAudioContext(1, 1, SAMPLE_RATE);
	const loading = load(`music/${music.piece}.mp3`, { decoder });
	// The game is whole without it.
	const buffer = await loading.catch(() => undefined);
	if (buffer && wanted === asked) {
		const output = liveOutput();
		const gain = new GainNode(output.context, { gain: asked.volume });
		playing = { gain, stopping: new AbortController() };
		output.wake();
		await output.play(buffer, playing.stopping.signal, gain, asked.repeats);
		gain.disconnect();
	}
}

/**
 * @param {number} volume
 * @param {number} ms
 */
export function fadeMusic(volume, ms) {
	if (wanted) {
		wanted.volume = volume;
	}
	// This curve starts from wherever an earlier one has got to, and is all but there in `ms`.
	const now = playing?.gain.context.currentTime ?? 0;
	playing?.gain.gain.setTargetAtTime(volume, now, ms / 3000);
}

export function stopMusic() {
	fadeMusic(0, STOP_MS);
	const stopping = playing?.stopping;
	setTimeout(() => stopping?.abort(), 2 * STOP_MS);
	wanted = undefined;
	playing = undefined;
}
