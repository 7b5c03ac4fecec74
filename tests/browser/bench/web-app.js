// Measures the web app in Chromium. docs/reference/figures.md has the method and the figures.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchChromium } from "../chromium.js";
import { Player } from "../player.js";
import { FileHost } from "../web-app/file-host.js";
import { awaitDownload, enterCorner, gamesFile } from "../web-app/steps.js";
import { playChampion, prepareVeteran } from "./champion.js";
import { Lab } from "./lab.js";
import { actions, celebration, cpu } from "./page-cpu.js";
import { TABLET } from "./peer.js";
import { megabytes, millis, percentile, report } from "./report.js";

const PARTS = {
	size,
	cpu,
	celebration,
	actions,
	champion,
	voice,
	memory,
	file,
	survey,
};
const wanted = process.argv.slice(2);
for (const name of wanted.length > 0 ? wanted : Object.keys(PARTS)) {
	if (!Object.hasOwn(PARTS, name)) {
		throw new Error(`there is no part ${name}: try ${Object.keys(PARTS)}`);
	}
	const open = [];
	try {
		await PARTS[name]((it) => open[open.push(it) - 1]);
	} finally {
		for (const it of open.reverse()) {
			await it.close();
		}
	}
}

/** @typedef {<T extends { close(): unknown }>(it: T) => T} Keep Closes it when the part ends. */

/** @param {Keep} keep */
async function size(keep) {
	const host = keep(await FileHost.start({ compress: true }));
	const player = await Player.arrive(keep(await launchChromium()));
	await player.visit(host.address);
	await player.page.evaluate("navigator.serviceWorker.ready.then(() => {})");
	await awaitDownload(player);
	const total = (sent) =>
		megabytes(sent.reduce((sum, it) => sum + it.bytes, 0));
	// Nothing else is asked for until the first screen is whole.
	const later = host.sent.findIndex(({ path }) =>
		/^service-worker|art\.json$|(es|fr)\.ftl$/.test(path),
	);
	const once = new Map(host.sent.map((it) => [it.path, it]));
	report(
		"Before the first screen, with its fonts and pictures",
		total(host.sent.slice(0, later)),
	);
	const [voices, rest] = [true, false].map((isVoice) =>
		[...once.values()].filter((it) => it.path.includes("/voice/") === isVoice),
	);
	report("The whole install, less voices", total(rest));
	report("The English voices", total(voices));
}

/** @param {Keep} keep */
async function champion(keep) {
	const host = keep(await FileHost.start());
	const lab = keep(new Lab());
	const browser = keep(await launchChromium());
	const player = await Player.arrive(browser, { unpainted: true });
	await player.page.addInitScript(() => {
		const { postMessage } = Worker.prototype;
		Worker.prototype.postMessage = function (message, transfer) {
			const start = performance.now();
			const stop = () => {
				window.searchMs = performance.now() - start;
			};
			if (message.job.includes('"Reply"')) {
				this.addEventListener("message", stop, { once: true });
			}
			postMessage.call(this, message, transfer);
		};
	});
	await prepareVeteran(player, host.address);
	await awaitDownload(player);

	const sum = { moves: 0, same: 0, web: 0, native: 0 };
	for (const game of [1, 2, 3]) {
		await playChampion(player, lab, game, async (seed, reply) => {
			const start = performance.now();
			const move = await lab.ask(`go champion ${seed}`);
			sum.native += performance.now() - start;
			sum.web += await player.page.evaluate("[searchMs, searchMs = 0][0]");
			sum.same += Number(move === reply);
			sum.moves += 1;
		});
	}
	const [web, native] = [sum.web, sum.native].map((it) =>
		millis(it / sum.moves),
	);
	const ratio = (sum.web / sum.native).toFixed(2);
	report(
		"Champion's move, mean",
		`${web} against ${native} native: ${ratio} times`,
	);
	report("The same move as the native build", `${sum.same} of ${sum.moves}`);
}

/** @param {Keep} keep */
async function voice(keep) {
	const host = keep(await FileHost.start());
	const player = await Player.arrive(keep(await launchChromium()), TABLET);
	await player.visit(host.address);
	await awaitDownload(player);
	await player.page.evaluate(timeClips);
	for (let round = 0; round < 10; round += 1) {
		for (const id of ["shelf", "back", "robo", "back", "puzzles", "back"]) {
			await player.tap(id);
			await player.page.waitForTimeout(400);
		}
	}
	const times = await player.page.evaluate("clipTimes");
	const [median, p90, worst] = [0.5, 0.9, 1].map((it) =>
		millis(percentile(times, it)),
	);
	report(
		"Tap to clip",
		`${median}, p90 ${p90}, at worst ${worst}, of ${times.length}`,
	);
}

/** Runs in the page. A clip is told from a sound by its first byte. */
function timeClips() {
	window.clipTimes = [];
	let tapped;
	const note = ({ timeStamp }) => {
		tapped = timeStamp;
	};
	addEventListener("pointerup", note, true);
	const clips = new WeakSet();
	const { decodeAudioData } = AudioContext.prototype;
	AudioContext.prototype.decodeAudioData = async function (bytes) {
		const isClip = new Uint8Array(bytes)[0] === 0xff;
		const sound = await decodeAudioData.call(this, bytes);
		if (isClip) {
			clips.add(sound);
		}
		return sound;
	};
	const { start } = AudioBufferSourceNode.prototype;
	AudioBufferSourceNode.prototype.start = function () {
		if (tapped && clips.has(this.buffer)) {
			clipTimes.push(performance.now() - tapped);
			tapped = undefined;
		}
		start.call(this);
	};
}

/** @param {Keep} keep */
async function memory(keep) {
	// Only an isolated page may measure itself, and the service worker would drop these headers.
	const headers = {
		"cross-origin-opener-policy": "same-origin",
		"cross-origin-embedder-policy": "require-corp",
	};
	const host = keep(await FileHost.start({ headers }));
	const eager = "--enable-blink-features=ForceEagerMeasureMemory";
	const browser = keep(await launchChromium([eager]));
	const player = await Player.arrive(browser, { unpainted: true, still: true });
	await player.visit(host.address);
	const measure =
		"performance.measureUserAgentSpecificMemory().then((it) => it.bytes)";
	for (let game = 1; game <= 200; game += 1) {
		await player.tap(["robo", "turtle", "fox", "owl"][game % 4]);
		await player.page.evaluate(playAtRandom);
		await player.tap("back");
		if (game === 10 || game === 200) {
			report(
				`Memory after ${game} games`,
				megabytes(await player.page.evaluate(measure)),
			);
		}
	}
}

/**
 * The page's process holds its worker too. Only Linux has these figures.
 * @param {Keep} keep
 */
async function file(keep) {
	const folder = mkdtempSync(join(tmpdir(), "crownhop-"));
	keep({ close: () => rmSync(folder, { recursive: true }) });
	const path = join(folder, "games.pdn");
	writeFileSync(path, gamesFile(32 * 1024 * 1024));
	const host = keep(await FileHost.start());
	const browser = keep(await launchChromium());
	const player = await Player.arrive(browser, { unpainted: true });
	await player.visit(host.address);
	await awaitDownload(player);
	await enterCorner(player);

	const tools = await browser.newBrowserCDPSession();
	const { processInfo } = await tools.send("SystemInfo.getProcessInfo");
	const { id } = processInfo
		.filter(({ type }) => type === "renderer")
		.reduce((one, other) => (one.cpuTime > other.cpuTime ? one : other));
	const measure = async (name, field) => {
		await player.tools.send("HeapProfiler.collectGarbage");
		await player.page.waitForTimeout(2000);
		const status = readFileSync(`/proc/${id}/status`, "utf8");
		const [, kilobytes] = new RegExp(`${field}:\\s*(\\d+)`).exec(status);
		report(name, megabytes(1024 * kilobytes));
	};
	await measure("Before a file of 32 MiB", "VmRSS");
	const choosing = player.page.waitForEvent("filechooser");
	await player.tapEach("advanced", "open-pdn");
	await (await choosing).setFiles(path);
	await player.page.locator("[data-control=game-1]").waitFor({ timeout: 0 });
	await measure("At the most", "VmHWM");
	await measure("With its games listed", "VmRSS");
	while (await player.page.locator("[data-control=back]").count()) {
		await player.tap("back");
	}
	await measure("Back at home", "VmRSS");
}

/** @param {Keep} keep */
async function survey(keep) {
	const host = keep(await FileHost.start());
	const browser = keep(await launchChromium());
	const player = await Player.arrive(browser, { unpainted: true, still: true });
	await player.visit(host.address);
	await awaitDownload(player);
	await player.tap("size-classic");
	const times = [];
	for (const opponent of ["robo", "turtle", "fox", "owl", "robo", "turtle"]) {
		await player.tap(opponent);
		await player.page.evaluate(playAtRandom);
		await player.tap("review");
		const start = performance.now();
		await player.tap("whole-game");
		await player.at("whole-game");
		times.push(performance.now() - start);
		await player.tapEach("back", "back", "back");
	}
	report("Whole game's strip on Classic", times.map(millis).join(", "));
}

/** Runs in the page, until the game is over. */
async function playAtRandom() {
	const squares = (words) =>
		[...document.querySelectorAll("[data-square]")].filter((it) =>
			words.test(it.ariaLabel),
		);
	while (!document.querySelector("[data-control=again]")) {
		if (document.querySelector("main[data-busy]")) {
			await new Promise((resolve) => setTimeout(resolve));
		} else {
			const landings = squares(/can land/);
			const choice =
				landings.length > 0 ? landings : squares(/can (move|jump)/);
			const answer = document.querySelector(".question button");
			(answer ?? choice[Math.floor(Math.random() * choice.length)]).click();
		}
	}
}
