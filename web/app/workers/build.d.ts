/** `cargo xtask dist web` defines this at the top of the service worker. */
declare const BUILD: {
	/** Named after the hash of all that is in the build. */
	folder: string;
	/** The text of `index.html`. */
	page: string;
	/** The name of each language's manifest. */
	manifests: string[];
	/** The hash of each file in the folder, as `fetch` checks it. */
	files: Record<string, string>;
	/** The type and the text of each file that the page needs to say that it can't load. */
	splash: Record<string, [string, string]>;
};
