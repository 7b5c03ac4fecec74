// Recorded sentences, played one after another.

import { useAudioSession } from "./audio-output.js";
import { fetchAsset, load, start } from "./sound.js";

/** @typedef {(language: string, file: string) => Promise<ArrayBuffer>} ClipSource */

let playing = new AbortController();
/** @type {ClipSource} */
let source = (language, file) => fetchAsset(`voice/${language}/${file}`);

/** @param {ClipSource} other For a site that doesn't hold each clip as a file. */
export function useClipSource(other) {
	source = other;
}

/**
 * Fails if one of them can't be had.
 * @param {string[]} files
 * @param {string} language
 * @param {() => void} onHeard
 */
export async function playClips(files, language, onHeard) {
	stopClips();
	const { signal } = playing;
	/** @param {string} file */
	const fetchClip = (file) =>
		load(file, { read: () => source(language, file) });
	try {
		let sound = await fetchClip(files[0]);
		for (let next = 1; sound && !signal.aborted; next += 1) {
			useAudioSession("playback");
			// Each is decoded while the one before it plays.
			[, sound] = await Promise.all([
				start(sound, signal, onHeard),
				next < files.length ? fetchClip(files[next]) : undefined,
			]);
		}
	} catch (error) {
		if (!signal.aborted) {
			throw error;
		}
	}
}

export function stopClips() {
	playing.abort();
	playing = new AbortController();
}
