export { setUpBrowser } from './browser.js';
export { setUpShell } from './shell.js';
export { CODE_ACCOUNT, type Mail, SAMPLE_ACCOUNT } from './stand-in/customers.js';
export { createStandIn, type StandIn } from './stand-in/index.js';
export type { StandInOptions } from './stand-in/options.js';
export type { Visitor } from './visitor.js';
