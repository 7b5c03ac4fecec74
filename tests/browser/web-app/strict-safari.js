// Stand-ins that refuse what Safari refuses. This runs in the page, before its own scripts.

export function actLikeSafari() {
	/** What has been allowed, in order. */
	window.allowed = [];
	const during = (...types) =>
		window.event?.isTrusted && types.includes(window.event.type);
	const inGesture = () => during("pointerup", "touchend", "click", "keydown");
	const allow = (what) => {
		if (!inGesture() || window.refusesAll) {
			throw new DOMException(what, "NotAllowedError");
		}
		window.allowed.push(what);
	};

	let clipboard = "";
	navigator.share = async () => allow("share");
	navigator.clipboard.writeText = async (text) => {
		allow("copy");
		clipboard = text;
	};
	navigator.clipboard.readText = async () => {
		allow("paste");
		return clipboard;
	};
	document.execCommand = () => false;
	HTMLInputElement.prototype.click = () =>
		inGesture() && allow("choose a file");

	/** What has been said aloud, in order. */
	window.heard = [];
	// A clip is known by the sum of its bytes, which the tests look up. Music has a tag, and is left out.
	const { decodeAudioData } = AudioContext.prototype;
	const files = new WeakMap();
	AudioContext.prototype.decodeAudioData = async function (buffer) {
		const bytes = new Uint8Array(buffer);
		const sum =
			bytes[0] === 0xff && bytes.reduce((it, byte) => (31 * it + byte) | 0, 0);
		const sound = await decodeAudioData.call(this, buffer);
		files.set(sound, sum);
		return sound;
	};
	const { start } = AudioBufferSourceNode.prototype;
	AudioBufferSourceNode.prototype.start = function () {
		const file = files.get(this.buffer);
		if (file) {
			window.heard.push(file);
			this.playbackRate.value = 10;
		}
		start.call(this);
	};

	let isUnlocked = false;
	let starting = 0;
	const voice = {
		name: "Here",
		lang: "en-US",
		localService: true,
		default: true,
	};
	window.SpeechSynthesisUtterance = class extends Text {};
	Object.assign(speechSynthesis, {
		getVoices: () => [voice, { ...voice, lang: "es-MX" }],
		cancel: () => clearTimeout(starting),
		// A refusal is silent, and only the oldest of gestures are certain to count.
		speak(utterance) {
			isUnlocked ||= during("touchend", "mouseup", "keydown");
			if (isUnlocked && utterance.data) {
				starting = setTimeout(() => {
					window.heard.push(utterance.data);
					utterance.onstart?.();
				});
			}
		},
	});
}
