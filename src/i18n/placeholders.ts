const PLACEHOLDER = /\{([^{}]*)\}/g;

export const placeholdersOf = (text: string): string[] => text.match(PLACEHOLDER) ?? [];

export const canReplace = (original: string, replacement: string): boolean =>
  placeholdersOf(replacement).every((used) => original.includes(used));

export function missingPlaceholder(placeholder: string, text: string): never {
  throw new Error(`No value for ${placeholder} in "${text}"`);
}

/** A text with its values put in. A missing text gives its key; a placeholder left over throws. */
export function fill(text: unknown, key: string, values?: Record<string, string | number>): string {
  if (typeof text !== 'string') return key;
  return text.replace(PLACEHOLDER, (placeholder, name: string) =>
    String(values?.[name] ?? missingPlaceholder(placeholder, text)),
  );
}
