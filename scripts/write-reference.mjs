import { writeFileSync } from 'node:fs';
import { REFERENCE_FILE, reference } from './generate/reference.mjs';

writeFileSync(REFERENCE_FILE, await reference());
