/** Carries items from the loader to a lazy chunk, which takes `waiting` and replaces `send`. */
export interface Relay<Item> {
  waiting: Item[];
  send(item: Item): unknown;
}

/** It holds 100 items at most, since the chunk may never come. */
export function createRelay<Item>(): Relay<Item> {
  const waiting: Item[] = [];
  return {
    waiting,
    send(item) {
      if (waiting.length < 100) waiting.push(item);
    },
  };
}
