// Short sounds, played over one another, and the output that they share with clips and music.

import { reportMissingAsset } from "../assets.js";
import { AudioOutput } from "./audio-output.js";
import { onGesture } from "./gestures.js";

/** Before the first gesture, nothing could be heard. */
let hasHadGesture = false;
/** @type {AudioOutput | undefined} */
let output;
/** @type {Map<string, Promise<AudioBuffer | undefined>>} */
const sounds = new Map();

/** Browsers let sound start only in a tap or a key press. */
export function prepareSound() {
	const allow = () => {
		hasHadGesture = true;
		liveOutput().wake();
	};
	for (const type of ["pointerup", "keydown"]) {
		addEventListener(type, allow, true);
	}
	onGesture(allow);
	// No context is trusted to come back from the background.
	document.addEventListener("visibilitychange", () => {
		if (document.hidden) {
			dropOutput();
		}
	});
}

export function liveOutput() {
	if (output?.isDead()) {
		dropOutput();
	}
	output ??= new AudioOutput();
	return output;
}

function dropOutput() {
	output?.close();
	output = undefined;
}

/** @param {string} name */
export async function play(name) {
	if (!hasHadGesture) {
		return;
	}
	try {
		const loading = sounds.get(name) ?? load(`sounds/${name}.wav`);
		sounds.set(name, loading);
		const sound = await loading;
		if (sound) {
			start(sound).catch(console.warn);
		}
	} catch {
		// The game is whole without it, and the next time tries afresh.
		sounds.delete(name);
	}
}

/** @param {string} path */
export async function fetchAsset(path) {
	return (await fetch(new URL(`../${path}`, import.meta.url))).arrayBuffer();
}

/**
 * Gives nothing before the first gesture.
 * @param {string} path
 * @param {{ read?: (path: string) => Promise<ArrayBuffer>, decoder?: BaseAudioContext }} [how]
 */
export async function load(path, { read = fetchAsset, decoder } = {}) {
	if (!hasHadGesture) {
		return undefined;
	}
	liveOutput().wake();
	// The answer to the tap is drawn first.
	await new Promise((resolve) => setTimeout(resolve));
	try {
		const bytes = await read(path);
		return await (decoder ?? liveOutput().context).decodeAudioData(bytes);
	} catch (error) {
		reportMissingAsset();
		throw error;
	}
}

/**
 * Plays a sound until it ends or is aborted. It fails if the device won't play.
 * @param {AudioBuffer} buffer
 * @param {AbortSignal} [signal]
 * @param {() => void} [onHeard]
 */
export async function start(buffer, signal, onHeard) {
	if (!(await liveOutput().wake()) && !(await liveOutput().wake())) {
		throw new Error("neither this audio context nor a new one will start");
	}
	if (!signal?.aborted) {
		const playing = liveOutput().play(buffer, signal);
		onHeard?.();
		await playing;
	}
}
