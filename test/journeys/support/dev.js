import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from './fixtures.js';

/** Runs `init` and then `dev` in a folder, for as long as `use` takes. `command` is the path of the command's script. */
export async function withDevServer(command, folder, use, ...options) {
  const [, next] = /npx bh-shell (.*)/.exec(
    execFileSync(process.execPath, [command, 'init'], { cwd: folder }),
  );
  const child = spawn(process.execPath, [command, ...next.split(' '), '--port', '0', ...options], {
    cwd: folder,
  });
  const exit = once(child, 'exit');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  try {
    await expect.poll(() => output).toContain('</bh-modal-host>');
    await use({ origin: /http:\/\/[\d.:]+/.exec(output)[0], output: () => output });
  } finally {
    child.kill();
    await exit;
  }
}

/** Logs in with the printed account, picks a currency and subscribes, on a page or in a frame. */
export async function doMainJobs(shown, output) {
  const [, email, password] = /Log in as (\S+), with the password (\S+)\./.exec(output);
  await shown.getByRole('button', { name: 'Accept all' }).click();
  await shown.getByRole('link', { name: 'Log in' }).click();
  const dialog = shown.getByRole('dialog');
  await dialog.getByLabel('Email address').fill(email);
  await dialog.getByLabel('Password', { exact: true }).fill(password);
  await dialog.getByRole('button', { name: 'Log in' }).click();
  await expect(shown.getByRole('link', { name: 'Log out' })).toBeVisible();

  await shown.getByRole('button', { name: /^Currency/ }).click();
  await dialog.locator('label', { hasText: 'HKD' }).click();
  await dialog.press('Escape');
  await expect(shown.getByRole('button', { name: /^Currency/ })).toContainText('HKD');

  await shown.getByRole('contentinfo').getByLabel('Email address').fill('ada@example.com');
  await shown.getByRole('contentinfo').getByRole('button', { name: 'Subscribe' }).click();
  await expect(shown.getByRole('contentinfo').getByText('You are subscribed')).toBeVisible();
}
