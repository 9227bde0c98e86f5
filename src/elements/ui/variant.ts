import { choiceRule } from '../../core/config/rules.js';
import type { Attributes } from '../../core/site/site.js';

export const variantRule = choiceRule(['simple']);

export const isSimple = ({ variant }: Attributes): boolean => variant?.trim().toLowerCase() === 'simple';

/** Whether an attribute such as `sticky` is set. A template may write a boolean out. */
export const isOn = (value: string | undefined): boolean =>
  value !== undefined && value.toLowerCase() !== 'false';
