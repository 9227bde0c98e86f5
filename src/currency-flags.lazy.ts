declare const __FLAG_FILES__: Partial<Record<string, URL>>;

/** Flag images by country code. The build writes out one literal address for each. */
export const flagFiles = __FLAG_FILES__;
