import { expect, test } from 'vitest';
import { withoutUnusedCss } from '../../src/cli/unused-css.js';

const MARKUP =
  '<nav class="bar wide" dir="ltr"><details><a href="/">class=&quot;panel&quot;</a></details></nav>';

test.each([
  'nav.wide>details a{color:red}',
  '*{margin:0}',
  '[dir=ltr] a{color:red}',
  '[open] a:hover::after{content:"} .panel {"}',
  '.bar:not(.simple):has(+*){--_inset:max(1px, (100% - var(--_width)) / 2)}',
  ':host([hidden]){display:none!important}',
  '::slotted(p){margin:0}',
  '@media (width>=48em){.bar{gap:0 1em}}',
  '@keyframes grow{from{scale:0}to{scale:1}}',
])('a rule that can apply stays as it is: %s', (css) => {
  expect(withoutUnusedCss(css, MARKUP)).toBe(css);
});

test.each([
  ['.panel{color:red}', ''],
  ['.bar.simple,.wid{color:red}', ''],
  ['.bar img{color:red}', ''],
  ['[dir=rtl] *{color:red}', ''],
  ['button,a,input{color:red}', 'a{color:red}'],
  ['@media print{.card{color:red}}a{color:red}', 'a{color:red}'],
])('what cannot apply goes: %s', (css, left) => {
  expect(withoutUnusedCss(css, MARKUP)).toBe(left);
});
