import type { Config } from '../core/config/types.js';

/** A script may be read in the encoding of the page around it, so all of it is ASCII. */
const inAscii = (text: string): string =>
  text.replace(/[^ -;=-~]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** A classic script of dist/ with a config inside. Its first line may be a hint to V8, which has to stay first. */
export function withConfig(script: string, config: Config): string {
  const hint = /^\/\/#.*\n/.exec(script)?.[0] ?? '';
  return `${hint}{const bhBuiltConfig=${inAscii(JSON.stringify(config))};\n${script.slice(hint.length)}\n}\n`;
}
