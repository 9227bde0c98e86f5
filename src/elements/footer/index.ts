import type { Definition } from '../base/definition.js';
import css from './footer.css?inline';
import { FooterView, type FooterProps } from './view.js';

export const footer: Definition<FooterProps> = {
  tag: 'bh-footer',
  attributes: [],
  css,
  view: FooterView,
  container: ({ shell, get, site }) => ({
    site,
    year: new Date().getFullYear(),
    hasWeChat: !!get(shell.config).weChat,
  }),
};
