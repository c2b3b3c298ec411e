import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findChromium } from './chromium.js';

if (!findChromium()) {
  const onDebian =
    existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  const install =
    onDebian && process.getuid() === 0
      ? 'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium'
      : 'npx playwright install chromium';
  console.log(`No Chrome or Chromium was found. Getting one with: ${install}`);
  execSync(install, { stdio: 'inherit' });
}

const path = findChromium();
if (!path) throw new Error('The browser tests need Chrome or Chromium. Set CHROME_PATH to one.');
console.log(`The browser tests use ${path}`);
