// An app on an iPhone's Home Screen or a Mac's Dock starts with none of the browser's storage.

/**
 * Only Apple's browsers have `standalone`. Apps installed from other browsers share their storage.
 */
export const hasOwnStorage = "standalone" in navigator && navigator.standalone === true;
