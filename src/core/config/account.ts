import type { Rule } from './rules.js';
import { textRule } from './value-rules.js';

export interface AccountConfig {
  /** Intercom's app id. */
  chat?: string;
}

export const ACCOUNT_RULES: Record<keyof AccountConfig, Rule> = { chat: textRule };
