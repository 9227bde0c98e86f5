/** A host's callback that throws is the host's error, and must not stop the shell or other callbacks. */
export function callHost(callback: () => unknown): void {
  try {
    callback();
  } catch (error) {
    reportError(error);
  }
}
