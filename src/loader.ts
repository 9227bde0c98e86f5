import { createScriptFiles } from './browser/script-files.js';
import { start } from './browser/start.js';
import { locateFiles } from './files.js';

/** `bh-shell build` declares it in a block around this script. */
declare const bhBuiltConfig: unknown;

start(locateFiles(), typeof bhBuiltConfig === 'undefined' ? {} : bhBuiltConfig, createScriptFiles());
