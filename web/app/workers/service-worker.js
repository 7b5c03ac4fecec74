// Keeps one whole build on the device, and answers the page from it.
//
// A new worker is installed only when every file of its build has arrived and has
// the right hash. It then waits, so an open page is served whole by its own worker.
// That one gives the next launch the new build, from the new worker's cache, since
// Chromium can put off the change of workers for minutes.

/** @import { Offline, OfflineNews, ToServiceWorker } from "./messages" */

const worker = /** @type {ServiceWorkerGlobalScope} */ (
	/** @type {unknown} */ (self)
);

const ROOT = worker.registration.scope;
/** Each build's cache is named after the address of its folder. */
const FOLDER = `${ROOT}${BUILD.folder}/`;
const PAGES = ["", "index.html", "join"].map((path) => ROOT + path);
/** A host may change these between builds, so they have no hash. */
const SETTINGS = ["site.json", ...BUILD.manifests].map((path) => ROOT + path);
const FILES = Object.keys(BUILD.files).map((path) => FOLDER + path);
const VOICE_FOLDER = `${FOLDER}voice/`;
const VOICES = FILES.filter((address) => address.startsWith(VOICE_FOLDER));
/** All that is needed to play. */
const GAME = [...SETTINGS, ...FILES.filter((it) => !VOICES.includes(it))];

/** The last file that goes into a build's cache: its page, for an older worker. */
const CONTENTS = "contents.json";
/** The languages that a page last asked for, so that an update brings the same. */
const WANTED = "voices.json";

/** Firefox ends a worker after a minute, so on a slow line few files may share it. */
const FILES_AT_ONCE = 3;
/** The room that a download must leave for saves. */
const RESERVE_BYTES = 4 * 1024 * 1024;

/** The end of the latest check. Each waits for the one before. */
let checked = Promise.resolve();
/**
 * What the check that is waiting will ask for.
 * @type {string[] | undefined}
 */
let wantedNext;

worker.addEventListener("install", (event) => {
	event.waitUntil(install());
});

worker.addEventListener("activate", (event) => {
	event.waitUntil(forgetOtherBuilds().then(() => worker.clients.claim()));
});

worker.addEventListener("message", (event) => {
	/** @type {ToServiceWorker} */
	const message = event.data;
	event.waitUntil(
		message === "take over"
			? worker.skipWaiting()
			: checkInTurn(message.voices),
	);
});

worker.addEventListener("fetch", (event) => {
	const [address] = event.request.url.split(/[?#]/);
	if (PAGES.includes(address)) {
		event.respondWith(page(event.request));
	} else if (SETTINGS.includes(address)) {
		event.respondWith(
			kept(address, FOLDER).then((file) => file ?? fetch(address)),
		);
	} else if (address.startsWith(`${ROOT}build-`)) {
		event.respondWith(buildFile(address, event.request));
	}
});

/** While another worker serves the page, only that one speaks for the offline copy. */
async function install() {
	const report = worker.registration.active ? () => {} : tellPages;
	report("downloading");
	const outcome = await download(await lastWanted());
	if (outcome !== "ready") {
		await report(outcome);
		throw new Error(`the download is ${outcome}`);
	}
	const contents = JSON.stringify({ page: BUILD.page });
	await (await caches.open(FOLDER)).put(
		FOLDER + CONTENTS,
		new Response(contents),
	);
}

/** @returns {Promise<string[]>} */
async function lastWanted() {
	const folders = await otherBuilds();
	const lists = await Promise.all(folders.map((it) => kept(it + WANTED, it)));
	return lists.findLast(Boolean)?.json() ?? [];
}

/** @param {string[]} languages */
function checkInTurn(languages) {
	wantedNext = languages;
	checked = checked.then(check).catch(console.warn);
	return checked;
}

/** The browser may have evicted some files since they were installed. */
async function check() {
	const languages = wantedNext;
	wantedNext = undefined;
	if (languages) {
		await tellPages(await download(languages, () => tellPages("downloading")));
		await Promise.allSettled(SETTINGS.map(keep));
	}
}

/** @param {Offline} offline */
async function tellPages(offline) {
	const lacking = (await missing(VOICES).catch(() => VOICES)).map(languageOf);
	const all = [...new Set(VOICES.map(languageOf))];
	/** @type {OfflineNews} */
	const news = { offline, voices: all.filter((it) => !lacking.includes(it)) };
	const pages = await worker.clients.matchAll({ includeUncontrolled: true });
	for (const client of pages.filter(({ url }) => url.startsWith(ROOT))) {
		client.postMessage(news);
	}
}

/** @param {string} address One of `VOICES`. */
function languageOf(address) {
	return address.slice(VOICE_FOLDER.length).split("/")[0];
}

/**
 * Fetches whatever is missing, so a download that was cut short carries on.
 * @param {string[]} languages Those whose recordings are wanted.
 * @param {() => unknown} [onProgress] Is called before each part, if anything is missing.
 * @returns {Promise<Offline>}
 */
async function download(languages, onProgress) {
	try {
		const list = new Response(JSON.stringify(languages));
		await (await caches.open(FOLDER)).put(FOLDER + WANTED, list);
		const wanted = VOICES.filter((it) => languages.includes(languageOf(it)));
		const [game, voices] = await Promise.all([GAME, wanted].map(missing));
		if (game.length + voices.length > 0) {
			await onProgress?.();
			await withRoomReserved(async () => {
				await keepAll(game, FILES_AT_ONCE);
				for (const language of languages) {
					await onProgress?.();
					await keepAll(
						voices.filter((it) => languageOf(it) === language),
						1,
					);
				}
			});
		}
		return "ready";
	} catch (error) {
		return isFull(error) ? "full" : "incomplete";
	}
}

/**
 * A browser's estimate of its room can't be trusted, so the room is held by filling it.
 * @param {() => Promise<void>} work
 */
async function withRoomReserved(work) {
	const cache = await caches.open(FOLDER);
	const reserve = `${FOLDER}reserve`;
	try {
		await cache.put(reserve, new Response(new ArrayBuffer(RESERVE_BYTES)));
		await work();
	} finally {
		await cache.delete(reserve);
	}
}

/**
 * Whatever can be had is kept, even if something else fails.
 * @param {string[]} addresses
 * @param {number} atOnce
 */
async function keepAll(addresses, atOnce) {
	const queue = addresses.values();
	/** @type {unknown[]} */
	const errors = [];
	const work = async () => {
		for (const address of queue) {
			if (!errors.some(isFull)) {
				await keep(address).catch((error) => errors.push(error));
			}
		}
	};
	await Promise.all(Array.from({ length: atOnce }, work));
	if (errors.length > 0) {
		throw errors.find(isFull) ?? errors[0];
	}
}

/** @param {unknown} error */
function isFull(error) {
	return error instanceof DOMException && error.name === "QuotaExceededError";
}

/** @param {string} address */
async function keep(address) {
	const isOfBuild = address.startsWith(FOLDER);
	const integrity = isOfBuild ? BUILD.files[address.slice(FOLDER.length)] : "";
	// What the page has already fetched is only checked with the host, and not sent again.
	const response = await fetch(address, { integrity, cache: "no-cache" });
	if (!response.ok) {
		throw new Error(`${address} is answered with ${response.status}`);
	}
	// A sign-in page on a public network may answer for any address.
	if (!integrity) {
		await response.clone().json();
	}
	await (await caches.open(FOLDER)).put(address, response);
}

/** @param {string[]} addresses */
async function missing(addresses) {
	const requests = await (await caches.open(FOLDER)).keys();
	const present = new Set(requests.map(({ url }) => url));
	return addresses.filter((address) => !present.has(address));
}

/**
 * @param {string} address
 * @param {string} folder
 */
function kept(address, folder) {
	const options = { cacheName: folder, ignoreVary: true };
	return caches.match(address, options).catch(() => undefined);
}

/**
 * @param {string} folder
 * @returns {Promise<{ page: string } | undefined>}
 */
async function contentsOf(folder) {
	return folder === FOLDER
		? BUILD
		: (await kept(folder + CONTENTS, folder))?.json();
}

/**
 * The page of the newest build that is whole. Without one, the host's is the only hope.
 * @param {Request} request
 */
async function page(request) {
	const headers = { "content-type": "text/html; charset=utf-8" };
	const newer = worker.registration.waiting ? await otherBuilds() : [];
	const whole = (await Promise.all(newer.map(contentsOf))).findLast(Boolean);
	const answer = new Response((whole ?? BUILD).page, { headers });
	const lacking = whole ? [] : await missing(GAME).catch(() => GAME);
	return lacking.length === 0 ? answer : fetch(request).catch(() => answer);
}

/**
 * @param {string} address
 * @param {Request} request
 */
async function buildFile(address, request) {
	const folder = address.slice(0, address.indexOf("/", ROOT.length) + 1);
	const path = address.slice(folder.length);
	const file = await kept(address, folder);
	return file
		? partOf(file, request.headers.get("range"))
		: fetch(request).catch(() => splashFile(path));
}

/**
 * The page asks for a clip by its place in a pack.
 * @param {Response} file
 * @param {string | null} range
 */
async function partOf(file, range) {
	const [, first, last] = /^bytes=(\d+)-(\d+)$/.exec(range ?? "") ?? [];
	if (!first) {
		return file;
	}
	const part = (await file.blob()).slice(Number(first), Number(last) + 1);
	return new Response(part, { status: 206 });
}

/**
 * With no copy and no network, the page can at least say so.
 * @param {string} path
 */
function splashFile(path) {
	const [type, text] = BUILD.splash[path] ?? [];
	return type
		? new Response(text, { headers: { "content-type": type } })
		: Response.error();
}

/** Their folders, in the order that they came. */
async function otherBuilds() {
	const names = await caches.keys();
	return names.filter((it) => it.startsWith(`${ROOT}build-`) && it !== FOLDER);
}

async function forgetOtherBuilds() {
	await Promise.all((await otherBuilds()).map((name) => caches.delete(name)));
}
