import { start } from './browser/start.js';
import { locateFiles } from './files.js';

start(locateFiles());
