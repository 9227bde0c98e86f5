import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { keepUserLoaded } from '../../../src/elements/account/start.lazy.js';
import { testShell } from '../support/shell.js';
import { createBackendModel } from './backend-model.js';
import { createCookieStore } from './browser-model.js';

/** For a longer search, set it in the environment. */
const RUNS = Number(process.env.RUNS ?? 100);

beforeAll(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  vi.stubGlobal('addEventListener', () => undefined);
  // The real one answers from another thread, in its own time.
  vi.spyOn(crypto.subtle, 'digest').mockImplementation(async (_, bytes) =>
    createHash('sha256').update(bytes).digest(),
  );
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
});
afterAll(() => void vi.useRealTimers());

async function settle() {
  for (let turn = 0; turn < 3; turn++) await new Promise(setImmediate);
}

const [WWW, US] = ['www.example.com', 'us.example.com'];
const TAB_HOSTS = [WWW, WWW, US];

/** Two tabs on one brand and a third on its sibling. A tab knows of another's change only once it looks, or makes a call. */
async function createBrowser(kind) {
  const config = {
    brands: { main: { baseUrl: `https://${WWW}` }, us: { baseUrl: `https://${US}` } },
    auth: { httpOnlyRefresh: !!kind.httpOnly },
    handlerUrl: kind.handler && `https://${WWW}`,
  };
  const isShared = kind.httpOnly || kind.handler;
  const backend = createBackendModel(kind, config);
  const cookies = createCookieStore();
  const faults = [];
  const forms = [];
  /** Who may be signed in on each host: whoever last logged in, or whose cookies the site's server put there. */
  const entitled = { [WWW]: [], [US]: [] };
  /** The hosts with tokens from a server, of which the shell may not know when they came. */
  const swapped = new Set();
  const seen = {};
  const hostsSharingWith = (host) => (isShared ? [WWW, US] : [host]);

  function holders(host) {
    const token = cookies.get(host, 'access') ?? cookies.get(host, 'refresh');
    if (token) return [backend.ownerOf(token)];
    return isShared && cookies.get(host, 'signed-in') ? entitled[host] : [];
  }

  async function openTab(host) {
    const jar = cookies.jarOf(host);
    const page = { isGone: false };
    const tab = testShell({
      url: `https://${host}/`,
      jar: { ...jar, write: (...values) => page.isGone || jar.write(...values) },
      config,
      async fetch(request, signal) {
        const meant = new URL(request.url).searchParams.get('for');
        const sent = backend.ownerOf(request.headers.get('Authorization')?.slice('Bearer '.length));
        if (meant && meant !== sent) faults.push(`${meant}'s call went out as ${sent}`);
        const reply = !page.isGone && (await backend.fetch(request, `https://${host}`, signal));
        return page.isGone ? new Promise(() => undefined) : reply;
      },
    });
    tab.shell.store.set(tab.shell.auth.provider, backend.provider);
    const account = (await tab.shell.calls()).account();
    keepUserLoaded(tab.shell);
    return { ...tab, account, page, form: new AbortController() };
  }
  const tabs = await Promise.all(TAB_HOSTS.map(openTab));

  function look(index) {
    const [{ shell, get }, host] = [tabs[index], TAB_HOSTS[index]];
    shell.cookies.sync();
    const user = get(shell.auth.user)?.customerId;
    if (user && !holders(host).includes(user))
      faults.push(`a tab shows ${user}, with the cookies of ${holders(host)}`);
    if (user && !entitled[host].includes(user)) faults.push(`${user} is still signed in on ${host}`);
    return user;
  }

  function ask(index, read) {
    const [tab, host] = [tabs[index], TAB_HOSTS[index]];
    function check({ customerId }) {
      const user = tab === tabs[index] && look(index);
      if (!holders(host).includes(customerId) || (user && user !== customerId))
        faults.push(`${customerId}'s data reached ${user || holders(host)}`);
    }
    read(tab.account, `/data/?for=${look(index) ?? ''}`).then(check, () => undefined);
  }

  function noteLogout() {
    if (seen.logout === cookies.get(WWW, 'signed-out')) return;
    seen.logout = cookies.get(WWW, 'signed-out');
    for (const host of [WWW, US])
      if (!hostsSharingWith(host).some((each) => swapped.has(each))) entitled[host] = [];
  }

  function setByServer(name, token, mayBe) {
    cookies.jarOf(WWW).write(name, token, 900, '');
    for (const host of hostsSharingWith(WWW)) {
      entitled[host] = mayBe;
      swapped.add(host);
    }
  }

  const steps = {
    look,
    request: (index) =>
      ask(index, (account, path) => account.request(path, { retry: false }).then((reply) => reply.json())),
    query: (index) => ask(index, (account, path) => account.query('mine', path)),
    login(index, customer) {
      const { account, form } = tabs[index];
      const id = forms.push({ host: TAB_HOSTS[index], signal: form.signal }) - 1;
      account.login('login', { email: customer, form: id }, form.signal).catch(() => undefined);
    },
    closeForm(index) {
      tabs[index].form.abort();
      tabs[index].form = new AbortController();
    },
    logout: (index) => void tabs[index].account.logout(),
    async open(index) {
      steps.closeForm(index);
      tabs[index] = await openTab(TAB_HOSTS[index]);
    },
    /** As `open`, but the old page hears no more. A backend's own cookie that then comes late is beyond a sibling's sight. */
    leave(index) {
      tabs[index].page.isGone = !kind.httpOnly && !backend.provider;
      return steps.open(index);
    },
    async answer(position, isOutage) {
      const reply = backend.deliver(position, isOutage);
      await settle();
      noteLogout();
      const { host, signal } = forms[reply?.form] ?? {};
      if (!host || signal.aborted || !reply.body.access || cookies.get(host, 'access') !== reply.body.access)
        return;
      swapped.delete(host);
      const sharing = hostsSharingWith(host);
      const mayBe = sharing.some((each) => swapped.has(each))
        ? ['ann', 'bob']
        : [backend.ownerOf(reply.body.access)];
      for (const each of sharing) entitled[each] = mayBe;
    },
    async answerAll() {
      for (let count = 0; backend.waiting.length && count < 200; count++) await take(['answer', 0]);
      expect(backend.waiting).toEqual([]);
    },
    accessLapses: (index = 0) => cookies.jarOf(TAB_HOSTS[index]).write('access', '', 0),
    accessIsRefused: backend.expireAccessTokens,
    swap(customer, isWhole) {
      const { access, refresh } = backend.start(customer);
      // A refresh token that the server leaves behind, or one in a cookie that no script saw, may be the other's.
      const mayBe = isWhole && !isShared ? [customer] : ['ann', 'bob'];
      setByServer('access', access, mayBe);
      if (kind.httpOnly) backend.browser.cookie = refresh;
      else if (isWhole) setByServer('refresh', refresh, mayBe);
    },
    swapRefresh(customer) {
      if (!kind.httpOnly) setByServer('refresh', backend.start(customer).refresh, ['ann', 'bob']);
    },
    wait: () => vi.advanceTimersByTimeAsync(2500),
  };

  async function take([name, ...values]) {
    await steps[name](...values);
    await settle();
    noteLogout();
    for (const host of [WWW, US]) {
      // A host keeps the token of a sign-in that has ended elsewhere until its next page.
      const access = cookies.get(host, 'access');
      const holder = access !== seen[host] && backend.ownerOf(access);
      if (holder && !entitled[host].includes(holder)) faults.push(`${entitled[host]} became ${holder}`);
      seen[host] = access;
    }
    expect(faults).toEqual([]);
    expect(cookies.header('help.example.com')).not.toMatch(/\b(ann|bob|access|refresh)\b|e30\./);
  }

  /** Once all is answered, each tab knows the holder of its cookies. */
  async function expectAgreement() {
    for (let round = 0; round < 5; round++) {
      for (const { account } of tabs) void account.loadUser();
      await settle();
      for (const step of [['answerAll'], ['wait']]) await take(step);
    }
    // A refused refresh is tried again for as long as another's reply may take.
    await vi.advanceTimersByTimeAsync(30_000);
    for (const step of [['answerAll'], ['wait'], ['answerAll'], ['wait'], ['answerAll']]) await take(step);
    const users = TAB_HOSTS.map((_, index) => look(index));
    expect(users.map(Boolean)).toEqual(TAB_HOSTS.map((host) => holders(host).length > 0));
    expect(faults).toEqual([]);
  }
  return { take, expectAgreement };
}

const tab = fc.constantFrom(0, 1, 2);
const customer = fc.constantFrom('ann', 'bob');
const step = (weight, name, ...values) => ({ weight, arbitrary: fc.tuple(fc.constant(name), ...values) });
const anyStep = fc.oneof(
  step(3, 'login', tab, customer),
  step(2, 'logout', tab),
  step(3, 'request', tab),
  step(3, 'query', tab),
  step(2, 'look', tab),
  step(1, 'closeForm', tab),
  step(1, 'open', tab),
  step(1, 'leave', tab),
  step(8, 'answer', fc.nat(5), fc.constant(false)),
  step(1, 'answer', fc.nat(5), fc.constant(true)),
  step(3, 'answerAll'),
  step(2, 'accessLapses', tab),
  step(2, 'accessIsRefused'),
  step(1, 'swap', customer, fc.boolean()),
  step(1, 'swapRefresh', customer),
  step(1, 'wait'),
);

const annIsIn = [['login', 0, 'ann'], ['answerAll'], ['query', 0], ['look', 1], ['answerAll']];

/** Orders that chance seldom finds. */
// prettier-ignore
const KNOWN = [
  // Her page sleeps while Bob logs in, and his access cookie lapses.
  [...annIsIn, ['logout', 1], ['answerAll'], ['login', 1, 'bob'], ['answerAll'], ['accessLapses'], ['query', 0]],
  // His cookies replace hers, and the user call fails.
  [...annIsIn, ['swap', 'bob', true], ['look', 0], ['answer', 0, true], ['query', 0]],
  // Her login is answered after she closed the form, and Bob came and went.
  [['login', 0, 'ann'], ['closeForm', 0], ['login', 0, 'bob'], ['answer', 1], ['answer', 1], ['logout', 0], ['answer', 1]],
  // Her refresh is answered after Bob logged in.
  [...annIsIn, ['accessIsRefused'], ['request', 1], ['answer', 0], ['login', 0, 'bob'], ['answer', 1], ['answerAll'],
    ['accessLapses'], ['open', 0], ['request', 0]],
  // A tab looks between the arrival of Bob's two cookies.
  [...annIsIn, ['swapRefresh', 'bob'], ['look', 0], ['answerAll'], ['swap', 'bob', false], ['query', 0]],
  // Only the other tab sees the access token that the server put there.
  [...annIsIn, ['swap', 'bob', false], ['look', 1], ['answerAll'], ['accessLapses'], ['request', 0]],
  // She is signed in on the sibling, which sleeps through her logout and Bob's login.
  [['login', 2, 'ann'], ['answerAll'], ['look', 0], ['answerAll'], ['logout', 0], ['answerAll'], ['login', 0, 'bob'], ['answerAll'], ['query', 2]],
  // She leaves a page during its refresh, whose reply comes after Bob's login. Then he opens the sibling.
  [...annIsIn, ['accessLapses'], ['request', 1], ['answer', 0], ['leave', 1], ['login', 0, 'bob'], ['answer', 2], ['answer', 2],
    ['answerAll'], ['query', 2]],
];

test.each([
  { tokens: 'named' },
  { tokens: 'nameless' },
  { tokens: 'half' },
  { tokens: 'opaque' },
  { tokens: 'named', httpOnly: true },
  { tokens: 'nameless', httpOnly: true },
  { tokens: 'named', handler: true },
  { tokens: 'nameless', handler: true },
])(
  'with %j, nothing of one customer’s reaches another, in any order of events',
  { timeout: RUNS * 300 },
  async (kind) => {
    const property = fc.asyncProperty(fc.array(anyStep, { maxLength: 40, size: 'max' }), async (steps) => {
      const { take, expectAgreement } = await createBrowser(kind);
      for (const each of steps) await take(each);
      await expectAgreement();
      vi.clearAllTimers();
    });
    await fc.assert(property, {
      seed: 2001,
      numRuns: RUNS,
      examples: KNOWN.map((steps) => [steps]),
    });
  },
);
