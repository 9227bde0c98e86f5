import { EventEmitter } from 'node:events';

const PATIENCE = 120_000;

/** Speaks the DevTools protocol over the pipes of a Chromium started with `--remote-debugging-pipe`. */
export function connect(chromium) {
  const [, , , input, output] = chromium.stdio;
  /** Emits each event as `<session> <method>`. */
  const events = new EventEmitter();
  const waiting = new Map();
  let lastId = 0;
  let unfinished = '';

  output.setEncoding('utf8').on('data', (text) => {
    const messages = (unfinished + text).split('\0');
    unfinished = messages.pop();
    for (const message of messages.map((json) => JSON.parse(json))) {
      if (message.id) waiting.get(message.id)?.(message);
      else events.emit(`${message.sessionId} ${message.method}`, message.params);
    }
  });
  chromium.on('exit', () => waiting.forEach((answer) => answer({ error: { message: 'Chromium ended' } })));

  function send(method, params, sessionId) {
    const id = ++lastId;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => answer({ error: { message: 'no answer' } }), PATIENCE);
      function answer({ result, error }) {
        clearTimeout(timer);
        waiting.delete(id);
        if (error) reject(new Error(`${method}: ${error.message}`));
        else resolve(result);
      }
      waiting.set(id, answer);
      input.write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    });
  }
  return { send, events };
}
