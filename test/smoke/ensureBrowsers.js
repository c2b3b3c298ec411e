import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const COMMANDS = ['firefox-esr', 'WebKitWebDriver', 'xvfb-run', 'xauth'];
const PACKAGES = 'firefox-esr webkit2gtk-driver xvfb xauth libgl1-mesa-dri libegl1 libgles2';

const isInstalled = (command) =>
  process.env.PATH.split(delimiter).some((folder) => existsSync(join(folder, command)));

if (!COMMANDS.every(isInstalled)) {
  const install = `apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ${PACKAGES}`;
  const onDebian =
    existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  if (!onDebian || process.getuid() !== 0) {
    throw new Error(`The smoke test needs Debian's Firefox and WebKit. As root, run: ${install}`);
  }
  console.log(`Firefox or WebKit is missing. Getting them with: ${install}`);
  execSync(install, { stdio: 'inherit' });
}
