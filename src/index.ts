import type { BhShell } from './elements/page/api-types.js';
import { start } from './elements/start.js';
import { locateFiles } from './files.js';

export type { Config } from './core/config/types.js';
export type { BhShell, ShellState } from './elements/page/api-types.js';

export const shell: BhShell = start(locateFiles());
