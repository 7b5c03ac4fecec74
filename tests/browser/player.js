// A person at one tab, who taps or types with real events and reads the page.

import { focusByKeys } from "./keyboard.js";

/** @import { Browser, BrowserContext, CDPSession, Page } from "playwright-core" */

export const SIZES = {
	phone: { width: 360, height: 700 },
	"phone-sideways": { width: 740, height: 360 },
	tablet: { width: 820, height: 1180 },
	"tablet-sideways": { width: 1280, height: 720 },
};

/** Generous, since the other player of an online game may be slow to start. */
const PATIENCE_MS = Number(process.env.CROWNHOP_PATIENCE ?? 30) * 1000;

/**
 * @typedef {object} Device
 * @property {"mouse" | "touch" | "keyboard"} [by]
 * @property {boolean} [dark]
 * @property {boolean} [still] Ask for reduced motion.
 * @property {boolean} [unpainted] Lay out but don't paint, which is much quicker.
 * @property {string} [userAgent]
 * @property {string} [locale] The browser's language, such as `es-MX`.
 * @property {number} [text] The text size, in percent.
 * @property {number} [density] Pixels to the point.
 * @property {{ width: number, height: number }} [size]
 */

export class Player {
	/**
	 * Uncaught errors, policy violations, and whatever an audit finds.
	 * @type {string[]}
	 */
	faults = [];
	#device;

	/**
	 * @param {Page} page
	 * @param {CDPSession} tools
	 * @param {Device} device
	 */
	constructor(page, tools, device) {
		this.page = page;
		this.tools = tools;
		this.#device = device;
		page.setDefaultTimeout(PATIENCE_MS);
		page.on("pageerror", (error) => this.faults.push(String(error.stack)));
		page.on("console", (message) => {
			// A stopped server is no fault of the page's.
			if (message.type() === "error" && !/net::ERR/.test(message.text())) {
				this.faults.push(`${message.text()} ${message.location().url}`);
			}
		});
	}

	/**
	 * A player with a browser profile of their own.
	 * @param {Browser} browser
	 * @param {Device} [device]
	 */
	static async arrive(browser, device = {}) {
		const context = await browser.newContext({
			viewport: device.size ?? SIZES.phone,
			deviceScaleFactor: device.density,
			userAgent: device.userAgent,
			locale: device.locale ?? "en-GB",
			hasTouch: device.by === "touch",
			colorScheme: device.dark ? "dark" : "light",
			reducedMotion: device.still ? "reduce" : "no-preference",
		});
		if (device.unpainted) {
			await context.addInitScript(() => {
				const sheet = new CSSStyleSheet();
				sheet.insertRule("body { opacity: 0 }");
				document.adoptedStyleSheets = [sheet];
			});
		}
		return Player.openTab(context, device);
	}

	/**
	 * @param {BrowserContext} context
	 * @param {Device} device
	 */
	static async openTab(context, device) {
		const page = await context.newPage();
		const tools = await context.newCDPSession(page);
		const player = new Player(page, tools, device);
		if (device.text) {
			await player.setTextSize(device.text);
		}
		return player;
	}

	/**
	 * As in the browser's own settings.
	 * @param {number} percent
	 */
	async setTextSize(percent) {
		const fontSizes = { standard: (16 * percent) / 100 };
		await this.tools.send("Page.setFontSizes", { fontSizes });
	}

	/** The same person, in a second tab. */
	anotherTab() {
		return Player.openTab(this.page.context(), this.#device);
	}

	leave() {
		return this.page.context().close();
	}

	/** @param {string} address */
	async visit(address) {
		await this.page.goto(address);
		await this.settle();
	}

	/** Waits for the screen that answers the last input, and until it is still. */
	settle() {
		return this.#until(() => !document.querySelector("main[data-busy]"), null);
	}

	/** @param {string} id */
	async tap(id) {
		const selector = `[data-control="${id}"]:not([inert] *)`;
		await this.#until((wanted) => document.querySelector(wanted), selector);
		await this.#press(selector);
	}

	/** @param {number | string} number */
	async square(number) {
		await this.#press(`[data-square="${number}"]`);
	}

	/**
	 * @param {number | string} from
	 * @param {number | string} to
	 */
	async drag(from, to) {
		const { mouse } = this.page;
		const start = await this.middleOf(`[data-square="${from}"]`);
		const end = await this.middleOf(`[data-square="${to}"]`);
		await mouse.move(start.x, start.y);
		await mouse.down();
		await mouse.move(end.x, end.y, { steps: 5 });
		await mouse.up();
		await this.settle();
	}

	/** The browser's back button. Where the game doesn't claim it, it would leave. */
	async back() {
		if (this.#device.by === "keyboard") {
			await this.page.keyboard.press("Escape");
			return this.settle();
		}
		await this.settle();
		await this.page.evaluate(pressBack);
		await this.settle();
	}

	/** @param {string} id */
	async at(id) {
		const selector = `main:not([data-busy]) [data-screen="${id}"]`;
		await this.#until((wanted) => document.querySelector(wanted), selector);
	}

	/** @param {string} text */
	async see(text) {
		await this.#until(showsText, text);
		await this.settle();
	}

	/** @param {string} text */
	async miss(text) {
		if (await this.page.evaluate(showsText, text)) {
			throw new Error(`the screen says "${text}"`);
		}
	}

	/** What is on each square, as a screen reader would say it. */
	squares() {
		return this.page.evaluate(() =>
			[...document.querySelectorAll("[data-square]")].map((it) => it.ariaLabel),
		);
	}

	/** Which screen this is, and all that can be read on it. */
	describe() {
		return this.page.evaluate(() => {
			const id = document.querySelector("[data-screen]")?.dataset.screen;
			const parts = document.querySelectorAll("h1, h2, p, button, figcaption");
			const texts = [...parts].map((part) => part.textContent).filter(Boolean);
			return `${id}: ${texts.join(" | ")}`;
		});
	}

	/** @param {string[]} ids */
	async tapEach(...ids) {
		for (const id of ids) {
			await this.tap(id);
		}
	}

	/**
	 * Scrolls to an element, and checks that a tap on its middle would reach it.
	 * @param {string} selector
	 */
	middleOf(selector) {
		return this.page.evaluate((wanted) => {
			const element = document.querySelector(wanted);
			element?.scrollIntoView({ block: "nearest" });
			const {
				left = 0,
				top = 0,
				width = 0,
				height = 0,
			} = element?.getBoundingClientRect() ?? {};
			const [x, y] = [left + width / 2, top + height / 2];
			if (!element?.contains(document.elementFromPoint(x, y))) {
				throw new Error(`${wanted} is missing or covered`);
			}
			return { x, y };
		}, selector);
	}

	/** @param {string} selector */
	async #press(selector) {
		const { keyboard, mouse, touchscreen } = this.page;
		if (this.#device.by === "keyboard") {
			await focusByKeys(this.page, selector);
			await keyboard.press("Enter");
		} else {
			const { x, y } = await this.middleOf(selector);
			const touch = this.#device.by === "touch";
			await (touch ? touchscreen.tap(x, y) : mouse.click(x, y));
		}
		await this.settle();
	}

	/**
	 * Like `waitForFunction`, but without its wait for the next frame.
	 * @template T
	 * @param {(argument: T) => unknown} holds Runs in the page.
	 * @param {T} argument
	 */
	async #until(holds, argument) {
		await this.page.evaluate(`new Promise((resolve, reject) => {
			const check = () => {
				if ((${holds})(${JSON.stringify(argument)})) {
					watcher.disconnect();
					clearTimeout(timer);
					resolve();
				}
			};
			const watcher = new MutationObserver(check);
			const timer = setTimeout(() => reject(new Error("waited in vain")), ${PATIENCE_MS});
			watcher.observe(document, { subtree: true, childList: true, attributes: true });
			check();
		})`);
	}
}

/**
 * Runs in the page.
 * @param {string} text
 */
function showsText(text) {
	return [...document.querySelectorAll("body *")].some((element) =>
		[
			element.childElementCount === 0 ? element.textContent : "",
			element.getAttribute("aria-label"),
			element.getAttribute("alt"),
		].some((words) => words?.includes(text)),
	);
}

/** Runs in the page. The history follows the screen a moment later, so it is waited for. */
async function pressBack() {
	const move = () =>
		new Promise((resolve) => {
			addEventListener("popstate", resolve, { once: true });
		});
	if (document.querySelector("[data-control=back], .question")) {
		while (!history.state) {
			await move();
		}
		history.back();
		await move();
	}
}
