// The recordings, as the tests know them.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./game.js";

/**
 * @param {string} name
 * @param {number} column
 */
function table(name, column) {
	const text = readFileSync(join(ROOT, "assets/voice/en", name), "utf8");
	const rows = text
		.trim()
		.split("\n")
		.map((line) => line.split("\t"));
	return new Map(rows.map((row) => [row[0], row[column]]));
}

/** By file. */
const SENTENCES = table("index.tsv", 2);
export const LENGTHS_MS = table("measures.tsv", 1);

/** The sentences, by the sum that `strict-safari.js` knows a clip by. */
export function sentencesBySum() {
	const sum = (file) =>
		readFileSync(join(ROOT, "assets/voice/en", file)).reduce(
			(it, byte) => (31 * it + byte) | 0,
			0,
		);
	return new Map([...SENTENCES].map(([file, words]) => [sum(file), words]));
}

/** One clip in every fifty, which takes in every speaker and every pack. */
export const SOME_CLIPS = [...SENTENCES.keys()].filter(
	(_, at) => at % 50 === 0,
);

/**
 * Runs in the web app's page, and gives the length in milliseconds that each file decodes to.
 * @param {string[]} files
 */
export async function decodeClips(files) {
	const main = document.querySelector("script[type=module]").src;
	const { fetchPackedClip } = await import(new URL("voices.js", main));
	const decoder = new OfflineAudioContext(1, 1, 48_000);
	const decode = async (file) => {
		const sound = await decoder.decodeAudioData(
			await fetchPackedClip("en", file),
		);
		return 1000 * sound.duration;
	};
	return Promise.all(files.map(decode));
}

/**
 * The files whose lengths are not what the core takes them for.
 * @param {number[]} lengths Those of `SOME_CLIPS`.
 */
export function mistimed(lengths) {
	return SOME_CLIPS.filter(
		(file, at) => !(Math.abs(lengths[at] - LENGTHS_MS.get(file)) < 100),
	);
}
