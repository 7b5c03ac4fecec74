// One audio context, which is put to rest when it is idle, and knows when it has died.

/** A running audio context keeps the processor awake. */
const REST_MS = 4000;
/** A running context's clock never stands still for this long. */
const STALL_MS = 500;

/**
 * Safari's silent mode mutes a page unless its session is for playback. A child
 * who can't read needs the voice, so it is heard, as it is in the iOS app.
 * @param {"playback" | "auto"} type
 */
export function useAudioSession(type) {
	const session = Reflect.get(navigator, "audioSession");
	if (session && session.type !== type) {
		session.type = type;
	}
}

export class AudioOutput {
	context = new AudioContext();
	#restTimer = 0;
	#sounding = 0;
	#hasFailed = false;
	/** What the context's clock said when it was last looked at, and when that was. */
	#lastLook = { clock: Number.NaN, at: 0 };

	/**
	 * After a call, Siri or the background, iOS can leave a context that refuses to
	 * resume, or that says it is running and isn't (WebKit bug 263627).
	 */
	isDead() {
		const { state, currentTime: clock } = this.context;
		const at = performance.now();
		if (state !== "running" || clock !== this.#lastLook.clock) {
			this.#lastLook = { clock: state === "running" ? clock : Number.NaN, at };
		}
		const hasStalled = at - this.#lastLook.at > STALL_MS;
		return this.#hasFailed || state === "interrupted" || hasStalled;
	}

	/** @returns {Promise<boolean>} Whether it could be woken. */
	async wake() {
		clearTimeout(this.#restTimer);
		this.#restTimer = setTimeout(() => this.#rest(), REST_MS);
		try {
			await this.context.resume();
		} catch {
			this.#hasFailed = true;
		}
		return !this.#hasFailed;
	}

	/**
	 * Ends when the sound does, or is aborted.
	 * @param {AudioBuffer} buffer
	 * @param {AbortSignal} [signal]
	 * @param {GainNode} [gain] What sets its volume.
	 */
	async play(buffer, signal, gain, loop = false) {
		const source = new AudioBufferSourceNode(this.context, { buffer, loop });
		(gain ? source.connect(gain) : source).connect(this.context.destination);
		source.start();
		signal?.addEventListener("abort", () => source.stop());
		this.#sounding += 1;
		await new Promise((resolve) => {
			source.onended = resolve;
		});
		this.#sounding -= 1;
		this.wake();
	}

	close() {
		clearTimeout(this.#restTimer);
		useAudioSession("auto");
		this.context.close().catch(console.warn);
	}

	#rest() {
		if (this.#sounding === 0 && this.context.state === "running") {
			useAudioSession("auto");
			this.context.suspend();
		}
	}
}
