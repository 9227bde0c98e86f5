import { start } from './elements/start.js';
import { locateFiles } from './files.js';

start(locateFiles());
