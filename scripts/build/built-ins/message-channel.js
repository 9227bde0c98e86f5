/**
 * React's scheduler posts itself one message at a time. Firefox drops a message that is posted as the page goes into
 * the back/forward cache, and React would wait for it for ever. It ignores one that it did not expect.
 */
export default class extends globalThis.MessageChannel {
  constructor() {
    super();
    addEventListener('pageshow', () => this.port2.postMessage(null));
  }
}
