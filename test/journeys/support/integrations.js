import { SAMPLE_ACCOUNT } from 'bh-shell/testing';

/** Reads the sample backend's console, or with a body works one of its controls. */
export async function control(site, route = 'state', body) {
  const response = await fetch(`${site.origin('127.0.0.1')}/api/console/${route}`, {
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
    headers: { 'Content-Type': 'application/json' },
  });
  if (!response.ok) throw new Error(`The console answered ${response.status} to ${route}`);
  return response.json();
}

export function flagsConfig(site, more) {
  const url = `${site.origin('flags.localhost')}/api/flags`;
  return { clientId: 'demo', baseUrl: url, streamUrl: url, eventsUrl: url, ...more };
}

export const errorsConfig = (site) => ({
  dsn: `${site.origin('demo@ingest.localhost')}/api/errors/1`,
  domains: ['bh.localhost'],
});

export const requestsTo = (site, part) => site.requests.filter(({ path }) => path.includes(part));

/** Waits until the lazy code that would load an SDK has started. */
export const backgroundStarted = (page) =>
  page.waitForFunction(() => window.dataLayer?.some(({ event }) => event === 'shell_context'));

/** Signs the sample customer in through the login modal. Gives their id. */
export async function signIn(page) {
  await page.evaluate(() => window.BhShell.openModal('LOGIN'));
  const dialog = page.locator('bh-modal-host dialog');
  await dialog.locator('input[name=email]').fill(SAMPLE_ACCOUNT.email);
  await dialog.locator('input[name=password]').fill(SAMPLE_ACCOUNT.password);
  await page.keyboard.press('Enter');
  return (await page.waitForFunction(() => window.BhShell.getState().user?.customerId)).jsonValue();
}
