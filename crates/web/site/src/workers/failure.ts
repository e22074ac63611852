/** An error keeps only its name and message on the way from a worker, so its name says what kind it is. */

export const DOWNLOAD_FAILED = "download-failed";

export const failure = (name: string, message: string): Error => Object.assign(new Error(message), { name });

export const downloadFailure = (): Error =>
  failure(DOWNLOAD_FAILED, "Part of the page could not be downloaded. Check your connection, and try again.");
