// Commands, reports and motion, with the test in the server's place.

import assert from "node:assert/strict";
import { EventEmitter, on } from "node:events";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { LENGTHS_MS, SOME_CLIPS } from "./clips.js";
import { newPlayer, startGame } from "./stage.js";

const MARKUP = '<img src="x" onerror="alert(1)"> &amp; <b>';

/**
 * @param {string} id
 * @param {number} y
 * @param {object} kind
 */
function part(id, y, kind) {
	const frame = { x: 0, y, width: 300, height: 60 };
	return { id, frame, turned: false, kind, parts: [] };
}

const GO = { id: "go", label: MARKUP, spoken: MARKUP, emphasis: "plain" };
const LETTERING = { text: MARKUP, size: 19, ink: "ink", role: "paragraph" };

const SCREEN = {
	id: "page",
	title: MARKUP,
	language: "en",
	zoom: 1,
	notice: null,
	parts: [
		part("go", 0, { kind: "slab", control: GO, tint: "sky", corner: 20 }),
		part("text", 60, { kind: "text", lettering: LETTERING }),
	],
	question: null,
	announcement: MARKUP,
	claimsBack: false,
	busy: false,
};

/** @param {() => void} [prepare] Runs in the page before its own scripts. */
async function connect(prepare = () => {}) {
	const game = await startGame();
	const player = await newPlayer();
	const { page } = player;
	const line = new EventEmitter();
	const inputs = on(line, "input", { signal: AbortSignal.timeout(60_000) });
	await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
	await page.addInitScript(prepare);
	await page.routeWebSocket(
		`${game.address.replace("http", "ws")}/play`,
		(socket) => {
			let heard = 0;
			line.on("news", (news) => socket.send(JSON.stringify(news)));
			socket.onMessage((message) => {
				const { input } =
					typeof message === "string"
						? JSON.parse(message)
						: { input: { kind: "bytes", contents: [...message] } };
				if (input) {
					heard += 1;
					line.emit("input", input);
					line.emit("news", { kind: "screen", screen: SCREEN, heard });
				}
			});
		},
	);
	await player.visit(game.address);
	await player.tap("go");
	const next = async (kind) => {
		const [input] = (await inputs.next()).value;
		return input.kind === kind ? input : next(kind);
	};
	await next("tapAt");
	const command = (command) => line.emit("news", { kind: "command", command });
	const show = (parts) =>
		line.emit("news", {
			kind: "screen",
			screen: { ...SCREEN, parts },
			heard: 0,
		});
	return { player, page, command, next, show };
}

test("text is never taken for markup", async () => {
	const { page } = await connect();
	for (const selector of ["h1", ".paragraph", "#announcement"]) {
		assert.equal(await page.locator(selector).textContent(), MARKUP);
	}
	assert.equal(await page.locator('b, img[src="x"]').count(), 0);
});

test("a link is copied, shared and pasted", async () => {
	const { page, command, next } = await connect();
	for (const kind of ["copy", "share"]) {
		command({ kind, text: `${kind} me` });
		while (
			(await page.evaluate("navigator.clipboard.readText()")) !== `${kind} me`
		) {
			await page.waitForTimeout(20);
		}
		command({ kind: "paste" });
		assert.equal((await next("linkOpened")).text, `${kind} me`);
	}
	await page.keyboard.press("ControlOrMeta+V");
	assert.equal((await next("linkOpened")).text, "share me");
});

test("a file is saved, and one is read only if it is within the limit", async () => {
	const { player, page, command, next } = await connect();
	const downloading = page.waitForEvent("download");
	command({ kind: "saveFile", name: "stars.json", contents: '{"é":1}' });
	const download = await downloading;
	assert.equal(download.suggestedFilename(), "stars.json");
	assert.equal(await readFile(await download.path(), "utf8"), '{"é":1}');

	const choose = async (limit) => {
		const choosing = page.waitForEvent("filechooser");
		await player.tap("go");
		command({ kind: "openFile", limit });
		await (await choosing).setFiles(await download.path());
	};
	await choose(8);
	const { contents } = await next("bytes");
	assert.deepEqual(contents, [...Buffer.from('{"é":1}')]);
	await choose(7);
	assert.deepEqual((await next("file")).outcome, { kind: "tooLarge" });
});

test("speech replaces speech, in a voice that is on the device, or the lack is reported", async () => {
	const { page, command, next } = await connect(() => {
		window.done = [];
		window.SpeechSynthesisUtterance = class extends Text {};
		Object.assign(speechSynthesis, {
			getVoices: () => [
				{ name: "Cloud", lang: "en-US", localService: false, default: true },
				{ name: "French", lang: "fr-FR", localService: true },
				{ name: "Here", lang: "en-GB", localService: true },
			],
			cancel: () => done.push("cancel"),
			speak: ({ data, voice, rate }) =>
				done.push(`${voice?.name} ${rate} ${data}`),
		});
	});
	await page.evaluate("done.length = 0");
	command({
		kind: "speak",
		clips: [],
		text: "Hop!",
		language: "en",
		accents: [],
		rate: 0.9,
	});
	command({ kind: "hush" });
	await page.waitForFunction(() => done.length === 3);
	assert.deepEqual(await page.evaluate("done"), [
		"cancel",
		"Here 0.9 Hop!",
		"cancel",
	]);
	command({
		kind: "speak",
		clips: [],
		text: "¡Salta!",
		language: "es",
		accents: [],
		rate: 0.9,
	});
	await next("voiceMissing");
});

test("clips play in turn until they are hushed, and one that is missing is spoken", async () => {
	const { page, command } = await connect(() => {
		window.done = [];
		Object.assign(AudioBufferSourceNode.prototype, {
			start() {
				done.push(Math.round(1000 * this.buffer.duration));
				window.source = this;
			},
			stop: () => done.push("stop"),
		});
		window.SpeechSynthesisUtterance = class extends Text {};
		Object.assign(speechSynthesis, {
			getVoices: () => [{ name: "Here", lang: "en-GB", localService: true }],
			speak: ({ data }) => data && done.push(data),
		});
	});
	const awaitNext = async () => {
		await page.waitForFunction(() => done.length > 0);
		return page.evaluate("done.splice(0)");
	};
	const speech = {
		kind: "speak",
		text: "Hop!",
		language: "en",
		accents: [],
		rate: 1,
	};
	command({ ...speech, clips: SOME_CLIPS });
	for (const file of SOME_CLIPS.slice(0, 2)) {
		if (file !== SOME_CLIPS[0]) {
			await page.evaluate("source.onended()");
		}
		const [ms, ...others] = await awaitNext();
		assert.ok(Math.abs(ms - LENGTHS_MS.get(file)) < 100, `${file}: ${ms}`);
		assert.deepEqual(others, []);
	}
	command({ kind: "hush" });
	assert.equal((await awaitNext()).at(-1), "stop");
	await page.evaluate("source.onended()");

	command({ ...speech, clips: ["../../palette.css"] });
	assert.deepEqual(await awaitNext(), ["Hop!"]);
});

test("a sound is decoded and played, and a haptic is felt", async () => {
	const { page, command } = await connect(() => {
		AudioBufferSourceNode.prototype.start = function () {
			window.played = this.buffer.duration;
		};
		navigator.vibrate = (pattern) => {
			window.felt = pattern;
		};
	});
	command({ kind: "play", sound: "star" });
	command({ kind: "vibrate", haptic: "cheer" });
	await page.waitForFunction(
		() => window.played > 0.2 && window.felt?.length > 1,
	);
});

test("music repeats, fades and stops", async () => {
	const { page, command } = await connect(() => {
		const { connect } = AudioBufferSourceNode.prototype;
		AudioBufferSourceNode.prototype.connect = function (next) {
			Object.assign(window, { source: this, volume: next.gain });
			this.addEventListener("ended", () => {
				window.hasEnded = true;
			});
			return connect.call(this, next);
		};
	});
	command({ kind: "playMusic", piece: "cove", repeats: true, volume: 0.5 });
	await page.waitForFunction(
		() =>
			window.source?.loop &&
			source.buffer.duration > 25 &&
			volume.value === 0.5,
	);
	command({ kind: "fadeMusic", volume: 0.1, ms: 100 });
	await page.waitForFunction(() => Math.abs(volume.value - 0.1) < 0.01);
	command({ kind: "stopMusic" });
	await page.waitForFunction(() => window.hasEnded);
});

test("a hidden tab is asleep, and a change of motion is reported", async () => {
	const { page, next } = await connect();
	// A headless tab is never really hidden.
	const hide = (value) => {
		Object.defineProperty(document, "hidden", { value, configurable: true });
		document.dispatchEvent(new Event("visibilitychange"));
	};
	await page.evaluate(hide, true);
	assert.deepEqual(await next("asleep"), { kind: "asleep" });
	await page.evaluate(hide, false);
	assert.deepEqual(await next("awake"), { kind: "awake" });
	await page.emulateMedia({ reducedMotion: "reduce" });
	assert.deepEqual(await next("access"), {
		kind: "access",
		reduceMotion: true,
		screenReader: false,
	});
});

test("a part comes on, travels, and goes out of reach as it leaves", async () => {
	const { page, show } = await connect();
	const still = { dx: 0, dy: 0, scale: 1, angle: 0, opacity: 1 };
	const away = { ...still, dy: 1, opacity: 0 };
	const durationMs = 100_000;
	const motion = {
		travelMs: durationMs,
		flourish: { id: 1, durationMs, poses: [away, still] },
		exit: { id: 2, durationMs, poses: [still, away] },
	};
	const at = (frame) => ({ ...SCREEN.parts[0], frame, motion });
	/** Holds what has started at its middle, and measures the part there. */
	const halfway = async () => {
		await page.waitForFunction(() =>
			document.getAnimations().some((it) => it.playState === "running"),
		);
		return page.evaluate((middle) => {
			const started = document
				.getAnimations()
				.filter((it) => it.playState === "running");
			for (const animation of started) {
				animation.pause();
				animation.currentTime = middle;
			}
			const go = document.querySelector("[data-control=go]");
			const { x, y, width } = go.getBoundingClientRect();
			const opacity = Number(getComputedStyle(go.parentElement).opacity);
			const isInert = go.closest("[inert]") !== null;
			for (const animation of started) {
				animation.finish();
			}
			return [...[x, y, width].map(Math.round), opacity, isInert];
		}, durationMs / 2);
	};

	show([at({ x: 0, y: 0, width: 60, height: 60 })]);
	assert.deepEqual(await halfway(), [0, 30, 60, 0.5, false]);
	show([at({ x: 100, y: 200, width: 100, height: 100 })]);
	assert.deepEqual(await halfway(), [50, 100, 80, 1, false]);
	show([]);
	assert.deepEqual(await halfway(), [100, 250, 100, 0.5, true]);
	await page.waitForSelector("[data-control=go]", { state: "detached" });
});
