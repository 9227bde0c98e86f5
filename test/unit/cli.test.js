import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
  readdirSync,
  symlinkSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { checkConfigFile } from '../../src/cli/check.js';
import { readJsonFile } from '../../src/cli/read-json.js';
import { textsToTranslate } from '../../src/cli/texts.js';

const folder = mkdtempSync(path.join(tmpdir(), 'bh-shell-cli-'));
afterAll(() => rmSync(folder, { recursive: true }));

const file = (name) => path.join(folder, name);
const main = (settings) => ({ brands: { main: settings } });
const twoBrands = (main, us) => ({ brands: { main: { baseUrl: `https://${main}` }, us: { hosts: [us] } } });
const german = (messages) => ({
  locales: { de: {} },
  messages: { de: { ...JSON.parse(textsToTranslate(undefined, 'de')), ...messages } },
});
const OWN = {
  navigation: [],
  footer: ['terms'],
  links: { privacy: '/privacy/' },
  languages: ['en'],
  messages: { en: { copyright: '© {name}' } },
};
const aldous = (settings) => ({ ...OWN, ...main({ name: 'Aldous' }), ...settings });
const wine = (label) => ({ navigation: [{ label, href: '/wine/' }] });

describe('a config', () => {
  test.each([
    [{ brnad: 'us' }, /key "brnad".*\n.*Did you mean "brand"/],
    [{ navigation: ['sell', 'upcomming'] }, /navigation\[1] "upcomming".*\n.*Did you mean "upcoming"/],
    [{ messages: { en: { serach: 'x' } } }, /Did you mean "search"/],
    [{ redirects: { prodution: true } }, /Did you mean "production"/],
    [{ redirects: { auctionIds: { 1: 1 } } }, /^config.redirects.auctionIds.1: expected no loop/],
    [{ locale: 'hk' }, /Did you mean "zh-hk"/],
    [{ brands: { mian: {} } }, /Did you mean "main"/],
    [{ wholesale: true }, /key "wholesale": expected one of [^\n]*$/],
    [main({ theme: { accent: 'burgundy' } }), /theme.accent "burgundy"/],
    [main({ theme: { accent: 'rgb(10,20 30)' } }), /theme.accent "rgb\(10,20 30\)"/],
    [{ errors: { dsn: 'https://example.com/1' } }, /errors.dsn .*expected a DSN/],
    [{ errors: { dsn: 'https://key@example.com/project' } }, /errors.dsn .*expected a DSN/],
    [{ weChat: '微'.repeat(800) }, /weChat .*at most 2331 bytes/],
    [{ consent: { cookies: { C0002: [{ provider: 'Google' }] } } }, /cookies.C0002\[0] .*expected a name/],
    ...[
      { languages: ['en', 'de'] },
      { locale: 'de' },
      main({ defaultLocale: 'de' }),
      { messages: { de: {} } },
    ].map((config) => [config, /"de": .* set "locales": {"de":{"name":"Deutsch"}}.$/]),
    [
      { brand: 'wine', brands: { wine: { name: 'Wine' } } },
      /"wine": .* needs "extends", such as "extends": "main".$/,
    ],
    [{ languages: ['en', 'fre'] }, /Did you mean "fr"/],
    [{ chat: { region: 'au' } }, /"au": expected one of [^\n]*$/],
    [{ brands: { wine: { extends: 'port' }, port: {} } }, /key "port": .* needs "extends"/],
    [[], /must be a JSON object/],
  ])('%j has one problem: %s', (config, problem) => {
    expect(checkConfigFile(config)).toMatchObject({ problems: [expect.stringMatching(problem)], hints: [] });
  });

  test.each([
    [wine({ en: 'Wine', dee: 'Wein' }), /label key "dee".*\n.*Did you mean "de"/],
    [{ ...wine({ en: 'Wine', dee: 'Wein' }), ...german() }, /Did you mean "de"/],
    [wine({ en: 'Wine', de: 'Wein' }), /label key "de".* set "locales"/],
    [{ auth: { passwordHint: { enn: 'Long.' } } }, /passwordHint key "enn".*\n.*Did you mean "en"/],
    [wine({ en: 'Wine', EN: 'Wines' }), /label.EN: .*another spelling/],
    [
      { messages: { 'nl-be': { sell: 'a' }, 'nl-BE': { sell: 'b' } } },
      /messages.nl-BE.sell: .*another spelling/,
    ],
    [{ brands: { wine: { extends: 'main' } } }, /placeholder .* Add "brand": "wine"/],
    [{ ...german(), languages: ['de'] }, /main.defaultLocale "en".* Set it to "de"/],
    [
      {
        languages: ['en'],
        locales: { pl: {} },
        messages: { pl: { suggestionsFound_one: 'a', suggestionsFound_other: 'b' } },
      },
      /messages.pl: .* Add suggestionsFound_few, suggestionsFound_many\./,
    ],
    [
      { languages: ['en'], locales: { pl: {} }, messages: { pl: { suggestionsFound_one: 'a' } } },
      /Until then, English stands in/,
    ],
    [{ languages: ['en'], locales: { cz: { name: 'Čeština' } } }, /locales.cz: expected a "tag"/],
    [{ languages: ['en'], locales: { ae: { name: 'العربية' } } }, /locales.ae: expected a "tag"/],
    [{ consent: { clear: { C002: ['_ga'] } } }, /clear key "C002".*\n.*Did you mean "C0002"/],
    [twoBrands('www.shop.co.uk', 'us.shop.co.uk'), /www.shop.co.uk, us.shop.co.uk separately.*"handlerUrl"/],
    [
      main({ theme: { 'on-accent': '#8a2f3b' } }),
      /theme.on-accent "#8a2f3b".* 4.5:1. On accent, .* it has 1.\d+:1/,
    ],
    [{ locales: { de: {} } }, /messages.de: .* It has none.* texts --locale de/],
    [german({ sell: undefined, home: undefined }), /messages.de: .* It lacks 2 of \d+, .* sell, home\./],
    [aldous({ links: {} }), /links.privacy: .* still \/legals\/9945\//],
    [
      aldous({ footer: ['help', { link: 'press', href: '/press/' }] }),
      /links.help: .* still \/video\/30262\//,
    ],
    [aldous({ ...main({ logo: '/logo.svg' }), links: {} }), /links.privacy: /],
    [
      aldous({ brands: { us: { name: 'Aldous', hosts: ['us.example'] } }, footer: ['howToBuy'] }),
      /brands.us.links.howToBuy: /,
    ],
    [
      aldous({
        brands: { main: { name: 'Aldous' }, fr: { name: 'Aldous', languages: ['fr'] } },
        messages: {},
      }),
      /messages.\{en,fr}.copyright: /,
    ],
    [aldous({ languages: ['en', 'fr'] }), /messages.fr.copyright: .*"© 2001"/],
  ])('config %# builds, with one hint', (config, hint) => {
    expect(checkConfigFile(config)).toMatchObject({ problems: [], hints: [expect.stringMatching(hint)] });
  });

  test.each([
    wine({ en: 'Wine', nl: 'Wijn', 'fr-FR': 'Vin', zh_HK: '酒' }),
    twoBrands('one.co.uk', 'other.co.uk'),
    twoBrands('one.github.io', 'other.github.io'),
    { ...twoBrands('example.com', 'us.example.com'), handlerUrl: 'https://example.com' },
    { ...twoBrands('example.com', 'us.example.com'), auth: { httpOnlyRefresh: true } },
    { ...twoBrands('example.com', 'us.example.com'), cookies: { domain: 'example.com' } },
    { brand: 'wine', brands: { wine: { extends: 'main' } } },
    { brands: { wine: { extends: 'main', hosts: ['wine.example'] } } },
    aldous({
      brands: { main: { name: 'Aldous', links: { privacy: '/legals/9945/' } }, wine: { extends: 'main' } },
      links: {},
    }),
    { locales: { 'en-us': {} } },
  ])('%j builds in silence', (config) => {
    expect(checkConfigFile(config)).toMatchObject({ problems: [], hints: [] });
  });
});

test.each([
  [
    'a missing comma',
    '{\n  "brand": "us"\n  "locale": "fr"\n}',
    'It is not valid JSON in UTF-8 (line 3, column 3: comma expected',
  ],
  ['a key given twice', '{"brand":"us","brand":"fr"}', 'the key "brand" is given twice'],
  ['nothing in it', '', 'value expected'],
  ['UTF-16', Buffer.from('\ufeff{}', 'utf16le'), 'not in UTF-8'],
  ['UTF-16 and no byte order mark', Buffer.from('{}', 'utf16le'), 'not valid JSON in UTF-8'],
  ['big-endian UTF-16 and no mark', Buffer.from('{}', 'utf16le').swap16(), 'not valid JSON in UTF-8'],
  ['an invisible character', '{\u200b}', 'at U+200B'],
  ['nesting without end', '['.repeat(100_000), 'nested more than 32 levels'],
])('a file with %s says so', (_, content, message) => {
  writeFileSync(file('broken.json'), content);
  expect(() => readJsonFile(file('broken.json'))).toThrow(message);
});

describe('the command', () => {
  const bhShell = (...args) =>
    spawnSync(process.execPath, [path.resolve('dist/module/cli/main.js'), ...args], {
      cwd: folder,
      encoding: 'utf8',
    });

  function build(content, out) {
    writeFileSync(file(`${out}.json`), content);
    return bhShell('build', `${out}.json`, '--out', out);
  }

  test('lists every problem, exits 1 and writes nothing', () => {
    const { status, stderr } = build(
      '{"brnad":"us","redirects":{"prodution":true,"auctionIds":{"1":1}}}',
      'refused',
    );
    expect([status, existsSync(file('refused'))]).toEqual([1, false]);
    expect(stderr).toMatch(/3 problems.*brnad.*prodution.*loop/s);
  });

  test('prints a hint, and builds', () => {
    const { status, stderr } = build(JSON.stringify(wine({ dee: 'Wein' })), 'hinted');
    expect([status, existsSync(file('hinted/bh-shell.js'))]).toEqual([0, true]);
    expect(stderr).toMatch(/has a hint.*Did you mean "de"/s);
  });

  test('leaves other files alone, and reads a config as Windows and people save it', () => {
    mkdirSync(file('kept/chunks'), { recursive: true });
    for (const name of ['kept/index.html', 'kept/chunks/old.js']) writeFileSync(file(name), 'mine');
    build('{"brand":"us"}', 'plain');
    expect(build('\ufeff{\r\n  // Ours.\r\n  "brand": " US ",\r\n}\r\n', 'kept').status).toBe(0);
    const read = (name) => readFileSync(file(name), 'utf8');
    expect([read('kept/index.html'), read('kept/chunks/old.js')]).toEqual(['mine', 'mine']);
    expect(read('kept/integrity.json')).toBe(read('plain/integrity.json'));
  });

  test.each(['THIRD-PARTY-NOTICES.txt', 'integrity.json', 'reserve.css', 'assets/social.svg'])(
    'writes nothing beside a project’s own %s',
    (name) => {
      const out = `own-${path.basename(name)}`;
      mkdirSync(path.dirname(file(`${out}/${name}`)), { recursive: true });
      writeFileSync(file(`${out}/${name}`), '{ "app.js": "mine" }');
      expect(build('{}', out)).toMatchObject({ status: 1, stderr: expect.stringContaining(`  ${name}`) });
      expect(readdirSync(file(out))).toEqual([name.split('/')[0]]);
    },
  );

  test('builds over an earlier build, and a failed write changes and leaves nothing', () => {
    build('{"brand":"us"}', 'again');
    expect(build('{"brand":"fr"}', 'again').status).toBe(0);
    const loader = readFileSync(file('again/bh-shell.js'), 'utf8');
    rmSync(file('again/assets'), { recursive: true });
    symlinkSync(file('nowhere'), file('again/assets'));
    expect(build('{"brand":"cars"}', 'again').status).toBe(1);
    expect(readdirSync(file('again'), { recursive: true }).filter((name) => name.endsWith('.tmp'))).toEqual(
      [],
    );
    expect(readFileSync(file('again/bh-shell.js'), 'utf8')).toBe(loader);
  });

  test('a rebuild deletes its own includes for a language or brand that has gone', () => {
    build('{"languages":["en","fr","nl-be"],"brands":{"main":{},"cars":{}}}', 'fewer');
    writeFileSync(file('fewer/html/main/fr/footer.html'), 'mine');
    expect(build('{"languages":["en"]}', 'fewer').status).toBe(0);
    const left = readdirSync(file('fewer/html'), { recursive: true }).map((name) =>
      name.replaceAll(path.sep, '/'),
    );
    expect(left.sort().join(' ')).toBe(
      'main main/en main/en/footer.html main/en/header.html main/fr main/fr/footer.html style-hashes.txt',
    );
  });

  test('check lists the problems of both files, and writes nothing', () => {
    function check(config, content) {
      writeFileSync(file('config.json'), config);
      writeFileSync(file('content.json'), content);
      const before = readdirSync(folder);
      const { status, stdout, stderr } = bhShell('check', 'config.json', '--content', 'content.json');
      expect(readdirSync(folder)).toEqual(before);
      return `${status} ${stderr}${stdout}`;
    }
    const config = '{"locales":{"de":{}},"brands":{"main":{},"wine":{"extends":"main"}}}';
    const good = `\ufeff{ /* Ours. */ "messages":${JSON.stringify(german().messages)},"brands":{"wine":{"announcement":null}},}`;
    expect(check(config, good)).toBe('0 config.json and content.json have no problems.\n');
    expect(
      check('{"brnad":1}', '{"apiBase":"/","brands":{"carz":{}},"messages":{"en":{"serach":""}}}'),
    ).toMatch(
      /^1 config.json has a problem.*content.json has 3 problems.*"apiBase".*mean "cars".*mean "search"/s,
    );
    expect(check('{"brands":{"main":{"footer":[]}}}', '{"footer":["help"]}')).toMatch(
      /^0 .*set brands.main.footer/s,
    );
    expect(check('{}', `{${' '.repeat(256 * 1024)}}`)).toMatch(/^1 .*limit of 256 KiB/s);
    expect(check('{}', '{"announcement":{"text":"a","until":"2020-01-01T00:00Z"}}')).toMatch(
      /^0 .*a hint.*has ended/s,
    );
  });

  test('explains itself, and lists every text', () => {
    expect(bhShell('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--out FOLDER') });
    for (const [args, message] of [
      [['build', 'a.json'], '--out FOLDER'],
      [['build', 'missing.json', '--out', 'x'], 'no such file'],
      [['texts', '--out', '.'], 'is a folder'],
      [['check', 'a.json', '--out', 'x'], '--out is not for the check command'],
      [['bulid'], 'no command "bulid"'],
      [['build', '--output', 'x'], '--output'],
    ]) {
      expect(bhShell(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
    }
    const { messages } = JSON.parse(readFileSync('dist/config.schema.json')).properties;
    const texts = JSON.parse(bhShell('texts', 'fr').stdout);
    expect(Object.keys(texts).sort()).toEqual(Object.keys(messages.additionalProperties.properties).sort());
    expect(texts.search).toBe('Rechercher');
  });

  test('texts --locale gives that language’s plural forms, and --out overwrites no translation', () => {
    const out = file('texts/pl.json');
    expect(bhShell('texts', '--locale', 'pl_PL', '--out', out).status).toBe(0);
    expect(
      Object.keys(JSON.parse(readFileSync(out, 'utf8')))
        .join()
        .match(/(?<=suggestionsFound_)\w+/g),
    ).toEqual(['one', 'few', 'many', 'other']);
    expect(bhShell('texts', '--locale', 'ar', '--out', out)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('exists'),
    });
    expect(bhShell('texts', '--locale', 'Polish!').stderr).toContain('takes a language tag');
  });
});
