function fromBlankFrame() {
  const frame = document.createElement('iframe');
  frame.style.setProperty('display', 'none', 'important');
  // A detached frame's classes stop working, so it stays, where a swap of the body does not reach it.
  document.documentElement.append(frame);
  return frame.contentWindow.Request;
}

/** Fetch's `Request`, whose name MooTools takes for a class of its own. A host's wrapper of the real one is kept. */
export default globalThis.Request?.prototype?.arrayBuffer ? globalThis.Request : fromBlankFrame();
