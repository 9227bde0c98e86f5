import { getCookie, setCookie } from 'hono/cookie';
import { LOGIN, LOGOUT, rejectedAccess, signedIn, threeBrands } from '../../journeys/support/account.js';
import { expect } from '../../journeys/support/fixtures.js';
import { REFRESH, tokensFrom, USER } from '../../journeys/support/visitor.js';
import { KEYS } from '../../webdriver/browser.js';
import { skipWithout, test } from '../../webdriver/fixtures.js';
import { visitorIn } from '../../webdriver/visitor.js';

skipWithout('webKit');

test('in WebKit, an HttpOnly cookie renews the sign-in, and a failed logout still ends it', async ({
  site,
  webKit,
}) => {
  const { click, type } = visitorIn(webKit);
  const expectState = (state) =>
    expect.poll(() => webKit.evaluate(() => window.BhShell?.getState())).toMatchObject(state);
  site.handle(LOGIN, (c) => (setCookie(c, 'kept', '1', { httpOnly: true }), c.json(rejectedAccess())));
  site.handle(REFRESH, (c) => (getCookie(c, 'kept') ? c.json(rejectedAccess()) : c.json({}, 401)));
  site.handle(USER, (c) => c.json({ customerId: 7 }));
  site.handle(LOGOUT, (c) => c.text('', 503));
  site.handle('/logout/', (c) => c.html('<p>Goodbye'));
  const platformLogout = `${site.origin('bidding.bh.localhost')}/platform/`;
  site.serve({ config: { auth: { httpOnlyRefresh: true }, endpoints: { platformLogout } } });

  await webKit.resize(1366, 800);
  await webKit.goto(site.origin());
  await click('header .login');
  await type('dialog [name=email]', 'ada@example.com');
  await type('dialog [name=password]', `long enough${KEYS.enter}`);
  await expectState(signedIn);
  await webKit.evaluate(() => (document.cookie = 'access=; Max-Age=0; Path=/'));
  await webKit.goto(`${site.origin()}/lot/`);
  await expectState(signedIn);
  expect(site.calls(REFRESH)).toHaveLength(1);

  await click('header .logout');
  await expect.poll(() => site.calls('/logout/')[0]?.headers.cookie).toContain('access=');
  await expect.poll(() => webKit.evaluate(() => document.cookie)).not.toMatch(/access|signed-in/);
  expect(site.calls('/platform/')).toHaveLength(1);
});

test('in WebKit, a release’s tokens go to the handler, serve a sibling, and end with its logout', async ({
  site,
  webKit,
}) => {
  const { click } = visitorIn(webKit);
  const expectState = (state) =>
    expect.poll(() => webKit.evaluate(() => window.BhShell?.getState())).toMatchObject(state);
  const cookies = () => webKit.evaluate(() => document.cookie);
  const tokens = await tokensFrom(site);
  threeBrands(site, { handlerUrl: site.origin() });
  site.handle('/old/', (c) => {
    for (const [name, token] of Object.entries(tokens)) setCookie(c, name, token, { domain: 'bh.localhost' });
    return c.redirect('/');
  });

  await webKit.resize(1366, 800);
  await webKit.goto(`${site.origin()}/old/`);
  await expect.poll(cookies).toContain('signed-in=');
  expect(await cookies()).not.toContain('refresh=');
  await webKit.goto(site.origin('us.bh.localhost'));
  await expectState(signedIn);
  await click('header .logout');
  await expectState({ persona: 'guest' });
  await webKit.goto(site.origin());
  await expectState({ persona: 'guest' });
  await expect.poll(cookies).not.toContain('access=');
});
