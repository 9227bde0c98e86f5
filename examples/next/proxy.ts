import { createProxy } from 'bh-shell/next';
import { shellConfig } from './shell.config';

export const proxy = createProxy(shellConfig, { localeSegment: true });
export const config = { matcher: '/((?!_next/|api/).*)' };
