export const toBase64 = (bytes: Uint8Array): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));

/** A text's SHA-256, in base64. */
export const sha256 = async (text: string): Promise<string> =>
  toBase64(new Uint8Array(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text))));

/** The sources that a CSP's `style-src` needs for these styles, each once. */
export const styleSourcesOf = (styles: string[]): Promise<string[]> =>
  Promise.all([...new Set(styles)].map(async (style) => `'sha256-${await sha256(style)}'`));
