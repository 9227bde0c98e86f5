import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';

function findOnPath(...names) {
  const folders = [...(process.env.PATH ?? '').split(path.delimiter), '/usr/sbin'];
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
}

const isRoot = process.getuid?.() === 0;
export const canUseApt = isRoot && existsSync('/etc/debian_version');

export function aptInstall(packages) {
  execSync(`apt-get update -qq && apt-get install -y -qq ${packages.join(' ')}`, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

export async function findChromium() {
  const found = process.env.CHROME_PATH || findOnPath('chromium', 'chromium-browser', 'google-chrome');
  if (found) return found;
  const playwrights = (await import('@playwright/test')).chromium.executablePath();
  return existsSync(playwrights) ? playwrights : undefined;
}

/** Chromium without its windows and toolbars, which halves the cost of a short test. A chosen browser comes first. */
export const findHeadlessShell = () => process.env.CHROME_PATH || findOnPath('chromium-headless-shell');

export const findFirefox = () => process.env.FIREFOX_PATH || findOnPath('firefox-esr', 'firefox');
/** Where the extended tests install Firefox 133, the oldest that we support, with its driver. */
export const OLD_FIREFOX_FOLDER = path.resolve('node_modules/.cache/firefox-133');
export function findOldFirefox() {
  const [browser, driver] = ['FirefoxApp/firefox', 'geckodriver'].map((name) =>
    path.join(OLD_FIREFOX_FOLDER, 'bin', name),
  );
  return [browser, driver].every(existsSync) ? { browser, driver } : undefined;
}
export const findMicromamba = () => findOnPath('micromamba');
/** WebKitGTK's driver, provided that there is also a virtual display for its window. */
export const findWebKit = () => findOnPath('Xvfb') && findOnPath('WebKitWebDriver');
export const findNginx = () => findOnPath('nginx');

/** Keeps the browser from calling anything but loopback. */
export const CHROMIUM_ARGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  ...(isRoot ? ['--no-sandbox'] : []),
];
