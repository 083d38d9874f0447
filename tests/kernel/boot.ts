// `npm run test:kernel` boots Debian's kernel in QEMU, with no disk and no network, and runs guest.ts inside it.
import { execFileSync, spawn } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { build } from 'esbuild';

const MODULES =
  'usb-common usbcore usbip-core vhci-hcd usbserial cp210x ch341 pl2303 ftdi_sio cdc-acm xr_serial'.split(
    ' ',
  );
const LIMIT_MS = 20 * 60_000;

const scratch = mkdtempSync(join(tmpdir(), 'nine-bit-kernel-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const root = join(scratch, 'root');
const shell = (script, ...words) =>
  execFileSync('sh', ['-ec', script, 'sh', ...words], { cwd: scratch, encoding: 'utf8' });
const add = (from, to = from) => cpSync(realpathSync(from), join(root, to), { recursive: true });

const missing = shell(
  'for name in qemu-system-x86_64 cpio apt-get; do command -v $name >/dev/null || echo $name; done',
);
if (missing || process.arch !== 'x64') {
  console.error('This needs Debian on x86-64, and: apt-get install qemu-system-x86 cpio');
  process.exit(1);
}

// The packages are unpacked, never installed.
const [kernelPackage] = /linux-image-\d\S+/.exec(shell('apt-cache depends linux-image-amd64'));
console.log(`Fetching ${kernelPackage}`);
shell(
  'apt-get download -qq "$@"; for file in *.deb; do dpkg -x "$file" debian; done',
  kernelPackage,
  'busybox-static',
);
const unpacked = readdirSync(join(scratch, 'debian'), { recursive: true, encoding: 'utf8' });
const find = (pattern) =>
  join(
    scratch,
    'debian',
    unpacked.find((file) => new RegExp(pattern).test(file)),
  );

for (const folder of ['dev', 'proc', 'sys']) mkdirSync(join(root, folder), { recursive: true });
add(find('bin/busybox$'), 'bin/busybox');
const modules = MODULES.map((name) => find(`/${name}\\.ko(\\.xz)?$`));
for (const module of modules) add(module, `modules/${basename(module)}`);

const KOFFI = 'node_modules/@koromix/koffi-linux-x64';
add(process.execPath, 'bin/node');
for (const name of ['commander', 'koffi', 'zod']) add(`node_modules/${name}`);
add(KOFFI);
const libraries = shell('ldd "$@"', process.execPath, realpathSync(`${KOFFI}/linux_x64/koffi.node`));
for (const [library] of libraries.matchAll(/\/\S+(?= \(0x)/g)) add(library);
for (const file of readdirSync('dist').filter((name) => /^cli.*\.js$/.test(name))) add(`dist/${file}`);
add('package.json');
await build({
  entryPoints: ['tests/kernel/guest.ts'],
  outdir: root,
  bundle: true,
  format: 'esm',
  platform: 'node',
  packages: 'external',
});

const INIT = `#!/bin/busybox sh
/bin/busybox --install -s /bin
mount -t devtmpfs dev /dev; mount -t proc proc /proc; mount -t sysfs sys /sys
${modules.map((module) => `insmod /modules/${basename(module)}`).join('\n')}
uname -sr
node --test-reporter=spec /guest.js
echo "The guest's tests ended with status $?."
poweroff -f
`;
writeFileSync(join(root, 'init'), INIT, { mode: 0o755 });
shell('cd root; find . | cpio --quiet -o -H newc >../initramfs');

const machine = '-accel tcg -cpu max -m 1536 -nodefaults -display none -no-reboot -serial stdio -serial null';
const boot = ['-kernel', find('boot/vmlinuz-'), '-initrd', join(scratch, 'initramfs')];
const qemu = spawn(
  'qemu-system-x86_64',
  [...machine.split(' '), ...boot, '-append', 'console=ttyS0 loglevel=1 panic=-1'],
  {
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: LIMIT_MS,
  },
);
let output = '';
for await (const text of qemu.stdout) {
  process.stdout.write(text);
  output += text;
}
process.exitCode = output.includes('ended with status 0.') ? 0 : 1;
