import { expect, test } from 'vitest';
import { emailError } from '../../src/core/lib/email.js';

test.each([
  'anna@example.com',
  "Anna.O'Neil+lots@mail.example.co.uk",
  'a!#$%&*/=?^_`{|}~-@example.com',
  'anna..k.@docomo.example',
  '"anna k"@example.com',
  'zoë@bücher.example',
  '安娜@例子.中国',
  'अन्ना@उदाहरण.भारत',
  'anna@xn--bcher-kva.xn--fiqs8s',
  'anna@163.example',
  'anna@[192.0.2.1]',
])('%s is an address', (email) => expect(emailError(email)).toBeUndefined());

test.each([
  ...[',', ';', '.', '>', ')', '/', '?subject=x', '，', '。'].map((ending) => `anna@example.com${ending}`),
  'mailto:anna@example.com',
  '<anna@example.com>',
  'Anna <anna@example.com>',
  '"anna@example.com"',
  'anna,k@example.com',
  'anna\u200b@example.com',
  'anna@example,com',
  'anna@example..com',
  'anna@example.c',
  'anna@example',
  'anna@@example.com',
  'anna@example.com,bo@example.com',
])('%s is none', (email) => expect(emailError(email)).toBe('formEmailFormat'));
