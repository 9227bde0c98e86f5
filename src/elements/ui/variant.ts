import type { Attributes } from '../../core/site/site.js';

export const isSimple = ({ variant }: Attributes): boolean => variant?.trim().toLowerCase() === 'simple';
