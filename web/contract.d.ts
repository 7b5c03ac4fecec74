// Written by `cargo xtask contract`, from the Rust types.

/**
 * An invisible element for keyboards, switches and screen readers.
 */
export type BoardSquare = {
	/**
	 * As in PDN, and sent back in [`crate::shell::Input::Square`].
	 */
	number: number;
	/**
	 * The centre.
	 */
	x: number;
	y: number;
	size: number;
	spoken: string;
	/**
	 * A drag may begin here just now, so the system should not take one for a gesture of its own.
	 */
	movable: boolean;
};

export type BoardView = {
	/**
	 * Fills the unit square, frame included.
	 */
	art: string;
	spoken: string;
	/**
	 * The dark squares in reading order. A diagram has none.
	 */
	squares: Array<BoardSquare>;
	/**
	 * Pieces and marks, back to front. They may overhang the board.
	 */
	sprites: Array<Sprite>;
};

/**
 * The side of a bubble that its speaker is on.
 */
export type BubbleTail = "absent" | "start" | "top";

/**
 * A card's colour, named as in `assets/palette.json`.
 */
export type CardTint = "surface" | "sky" | "leaf" | "peach" | "plum" | "sun";

/**
 * A job that only the platform can do.
 */
export type Command =
	| { kind: "play"; sound: string }
	| { kind: "playMusic"; piece: string; repeats: boolean; volume: number }
	| { kind: "fadeMusic"; volume: number; ms: number }
	| { kind: "stopMusic" }
	| {
			kind: "speak";
			/**
			 * Recordings of the text in `assets/voice/<language>`, to play one after another. If
			 * there are none, or one can't be played, the device's voice says it.
			 */
			clips: Array<string>;
			text: string;
			language: string;
			/**
			 * The regions whose voices to prefer, best first, such as `MX`.
			 */
			accents: Array<string>;
			/**
			 * 1 is the platform's usual speed.
			 */
			rate: number;
	  }
	| { kind: "hush" }
	| { kind: "vibrate"; haptic: Haptic }
	| { kind: "share"; text: string }
	| { kind: "copy"; text: string }
	| { kind: "paste" }
	| { kind: "fetch"; id: number; request: HttpRequest }
	| { kind: "cancelFetch"; id: number }
	| { kind: "saveFile"; name: string; contents: string }
	| { kind: "openFile"; limit: number };

/**
 * Something to tap.
 */
export type Control = {
	/**
	 * Unique on its screen, and sent back in [`crate::shell::Input::Tap`].
	 */
	id: string;
	art: string;
	label: string;
	/**
	 * What a screen reader says. It contains the label.
	 */
	spoken: string;
	emphasis: Emphasis;
	/**
	 * The hand points at this control, as the one to tap next.
	 */
	pointed: boolean;
	/**
	 * The command that a tap on this will be answered with, if it is one that a browser allows
	 * only during the tap itself. Only a shell that is across a network from the core needs it.
	 */
	command: Command | null;
};

/**
 * How a control stands out. None is ever disabled: every tap gets an answer.
 */
export type Emphasis = "plain" | "primary" | "chosen" | "faded";

export type FileOutcome =
	| { kind: "opened"; contents: Array<number> }
	| { kind: "tooLarge" }
	| { kind: "failed" };

/**
 * A short animation on top of a sprite's or a part's own look: a hop, a pulse, confetti.
 *
 * It plays once, when its id first appears there. The poses are
 * evenly spaced and joined linearly, and the last one holds.
 */
export type Flourish = {
	id: number;
	durationMs: number;
	/**
	 * At least two.
	 */
	poses: Array<Pose>;
};

/**
 * A rectangle, from the top left corner of whatever holds it.
 */
export type Frame = { x: number; y: number; width: number; height: number };

export type Haptic = "tick" | "thud" | "nudge" | "cheer";

export type HttpHeader = { name: string; value: string };

export type HttpRequest = {
	method: string;
	url: string;
	headers: Array<HttpHeader>;
	body: string | null;
	timeoutMs: number;
	/**
	 * An answer of more bytes than this counts as a failure.
	 */
	limit: number;
};

/**
 * A colour of text, named as in `assets/palette.json`.
 */
export type Ink = "ink" | "soft-ink" | "on-primary";

/**
 * Something that happened on the device.
 */
export type Input =
	| { kind: "tap"; id: string }
	| { kind: "back" }
	| { kind: "touch"; finger: number; phase: TouchPhase; x: number; y: number }
	| { kind: "square"; number: number }
	| { kind: "awake" }
	| { kind: "asleep" }
	| { kind: "access"; reduceMotion: boolean; screenReader: boolean }
	| { kind: "linkOpened"; text: string }
	| { kind: "fetched"; id: number; status: number; body: string }
	| { kind: "fetchFailed"; id: number }
	| { kind: "file"; outcome: FileOutcome }
	| {
			kind: "tapAt";
			id: string;
			/**
			 * The control's frame in the window, in dp, points or CSS pixels.
			 */
			left: number;
			top: number;
			width: number;
			height: number;
			/**
			 * When, by any steady clock. It may wrap.
			 */
			atMs: number;
	  }
	| { kind: "speechReady" }
	| { kind: "copied"; ok: boolean }
	| { kind: "window"; viewport: Viewport }
	| { kind: "voiceMissing" }
	| { kind: "languages"; tags: Array<string> }
	| { kind: "pasteRefused" };

/**
 * How far a window reaches beyond its safe area, under notches and bars. Only scenery goes there.
 */
export type Insets = {
	left: number;
	top: number;
	right: number;
	bottom: number;
};

/**
 * Text, which the shell wraps and centres in the height of its frame.
 */
export type Lettering = {
	text: string;
	/**
	 * The device's text size is already in this.
	 */
	size: number;
	bold: boolean;
	centred: boolean;
	ink: Ink;
	role: TextRole;
	/**
	 * It is too long for its frame even at its least size, so it scrolls there.
	 */
	scrolls: boolean;
};

/**
 * How a part moves from one screen to the next with the same id.
 */
export type Motion = {
	/**
	 * How long a change of centre or width takes, eased at both ends. The part must have had a
	 * motion on the screen before too.
	 */
	travelMs: number;
	/**
	 * A part that is new comes on with it.
	 */
	flourish: Flourish | null;
	/**
	 * Takes the place of `flourish` once the part is gone, so it needs another id. Until it ends
	 * the part is still drawn, but can't be tapped, focused or heard.
	 */
	exit: Flourish | null;
};

/**
 * A notice or a question, with the words that a screen reader greets it with.
 */
export type Overlay = { title: string; text: string; part: Part };

/**
 * One thing on the screen, with the things that lie on it.
 */
export type Part = {
	/**
	 * Unique among its siblings. A control, a board and whatever scrolls keep theirs.
	 */
	id: string;
	frame: Frame;
	/**
	 * Drawn upside down with all that it holds, for a player across the table.
	 */
	turned: boolean;
	kind: PartKind;
	motion?: Motion;
	/**
	 * Drawn over this part, and not clipped by it unless it scrolls.
	 */
	parts: Array<Part>;
};

export type PartKind =
	| { kind: "group" }
	| { kind: "slab"; control: Control; tint: CardTint; corner: number }
	| { kind: "text"; lettering: Lettering }
	| {
			kind: "art";
			picture: Picture;
			opacity: number;
			/**
			 * Flipped from left to right.
			 */
			mirrored: boolean;
	  }
	| { kind: "panel"; label: string }
	| { kind: "strip" }
	| { kind: "bubble"; tail: BubbleTail }
	| { kind: "player"; spoken: string; active: boolean }
	| { kind: "figure"; control: Control }
	| { kind: "board"; board: BoardView }
	| { kind: "diagram"; board: BoardView }
	| { kind: "code"; spoken: string; width: number; modules: Array<boolean> }
	| { kind: "scroll"; height: number; start: number }
	| {
			kind: "sheet";
			width: number;
			/**
			 * The id of the part to have in the middle at first, or nothing for the top.
			 */
			start: string;
	  };

/**
 * A picture, and what a screen reader calls it.
 */
export type Picture = { art: string; spoken: string };

/**
 * Offsets and angle add to its own; scale and opacity multiply.
 */
export type Pose = {
	/**
	 * In widths of a sprite's board, or of the part itself.
	 */
	dx: number;
	dy: number;
	scale: number;
	angle: number;
	opacity: number;
};

/**
 * All that is on the display at one moment, laid out for one window.
 */
export type Screen = {
	/**
	 * When it changes, scrolling, focus and motion start afresh.
	 */
	id: string;
	title: string;
	/**
	 * The language of all text, as a BCP 47 tag.
	 */
	language: string;
	/**
	 * Every length and text size is multiplied by this, to give the window's own units.
	 */
	zoom: number;
	/**
	 * A line for grown-ups, such as a full disk, above the other parts. It blocks nothing.
	 */
	notice: Overlay | null;
	/**
	 * In reading order, which is also back to front.
	 */
	parts: Array<Part>;
	/**
	 * A dialog, over a scrim that covers all the rest.
	 */
	question: Overlay | null;
	/**
	 * What a screen reader says, politely, each time it changes.
	 */
	announcement: string;
	/**
	 * The system's back gesture is the game's, and is sent as [`crate::shell::Input::Back`].
	 */
	claimsBack: boolean;
	/**
	 * True while the screen will change by itself: a hop, a pause, a search.
	 */
	busy: boolean;
	/**
	 * The game would open at this screen if it were started again now.
	 */
	resumable: boolean;
};

/**
 * What a tab is told.
 */
export type ServerMessage =
	| {
			kind: "welcome";
			/**
			 * What to say if the connection is lost.
			 */
			unreachable: string;
			/**
			 * The tab's save can't be read. It is to be set aside, since a new one will follow.
			 */
			damaged: boolean;
	  }
	| {
			kind: "screen";
			screen: Screen;
			/**
			 * How many of this tab's reports it answers.
			 */
			heard: number;
	  }
	| { kind: "sprites"; sprites: Array<SpriteUpdate>; heard: number }
	| { kind: "command"; command: Command }
	| { kind: "save"; save: VisitorSave };

/**
 * A square picture on the board.
 */
export type Sprite = {
	/**
	 * The same from one screen to the next for the same thing.
	 */
	id: number;
	art: string;
	/**
	 * The centre.
	 */
	x: number;
	y: number;
	size: number;
	/**
	 * Degrees clockwise.
	 */
	angle: number;
	opacity: number;
	/**
	 * How long a change of centre, size or opacity takes, eased at both ends.
	 */
	travelMs: number;
	flourish: Flourish | null;
};

export type SpriteUpdate = number | Sprite;

export type TextRole =
	"label" | "title" | "heading" | "alert" | "paragraph" | "link";

export type TouchPhase = "press" | "drag" | "release" | "cancel";

/**
 * The safe area of a window, and how text is set there.
 */
export type Viewport = {
	/**
	 * In dp, points or CSS pixels.
	 */
	width: number;
	height: number;
	insets: Insets;
	/**
	 * The device's text size, where 1 is the usual.
	 */
	textScale: number;
	/**
	 * From one line of text to the next, in ems: 1.2, unless the toolkit can't set lines so close.
	 */
	lineSpacing: number;
};

/**
 * A visitor's progress. Of two saves, the later has the higher revision.
 */
export type VisitorSave = { revision: number; text: string };
