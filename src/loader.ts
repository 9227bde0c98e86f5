import { start } from './elements/start.js';
import { locateFiles } from './files.js';

// Off the script's own stack. With DevTools or Lighthouse attached, reading a cookie has V8 parse every function
// on the stack again, which here would be the whole file. No other script runs in between.
queueMicrotask(() => start(locateFiles()));
