import { choiceRule } from '../../core/config/value-rules.js';
import type { Attributes } from '../../core/site/site.js';
import type { Connection } from '../runtime/definition.js';

export const isSimple = ({ variant }: Attributes): boolean => variant?.trim().toLowerCase() === 'simple';

export function checkVariant({ shell, element, attributes }: Connection): void {
  const { variant } = attributes();
  if (variant) choiceRule(['simple'])(variant, `<${element.localName}> variant`, shell.env.warn);
}
