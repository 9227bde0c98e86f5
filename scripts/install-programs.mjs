// Finds or installs what the tests run. Only Chromium is a must; off CI, tests skip where the rest is missing.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { aptInstall, canUseApt, findChromium, findFirefox, findNginx, findWebKit } from './programs.mjs';

const PRESENT = {
  chromium: await findChromium(),
  'firefox-esr': findFirefox(),
  'nginx-light': findNginx(),
  'libjs-prototype': existsSync('/usr/share/javascript/prototype'),
  'libjs-mootools': existsSync('/usr/share/javascript/mootools'),
  'python3-djangorestframework-simplejwt': existsSync(
    '/usr/lib/python3/dist-packages/rest_framework_simplejwt',
  ),
  'fonts-liberation': existsSync('/usr/share/fonts/truetype/liberation'),
  'fonts-noto-cjk': existsSync('/usr/share/fonts/opentype/noto'),
};
const missing = Object.keys(PRESENT).filter((name) => !PRESENT[name]);

if (missing.length && canUseApt) aptInstall(missing);
else if (!PRESENT.chromium) execSync('npx playwright install chromium', { stdio: 'inherit' });

// WebKit recommends a desktop's worth of packages that the tests never use.
if (!findWebKit() && canUseApt) aptInstall(['--no-install-recommends', 'webkit2gtk-driver', 'xvfb']);
