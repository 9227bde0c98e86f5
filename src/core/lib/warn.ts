/** Logs each distinct message once. */
export type Warn = (message: string) => void;

export function createWarn(): Warn {
  const seen = new Set<string>();
  return (message) => {
    if (!seen.has(message)) console.warn(`[bh-shell] ${message}`);
    seen.add(message);
  };
}
