// One tree of bin, lib and share is both the .deb's /usr and the .tar.gz, to unpack in ~/.local.
import fs from 'node:fs'
import { join } from 'node:path'
import { GLIBC_FLOOR } from '../lib/glibc.mjs'
import { runQuietly } from '../lib/processes.mjs'
import { readManifest, root } from '../lib/project.mjs'
import { SANDBOX_CHECK } from '../lib/sandbox.mjs'
import { LEGAL_FILES, LINUX_PROGRAM } from './builder-config.mjs'
import { FILE_TYPES } from './file-types.mjs'
import { ICON } from './icons.mjs'
import { writeInto } from './stage.mjs'

const { version, description, author } = readManifest(root)
const debianArchitecture = process.arch === 'x64' ? 'amd64' : process.arch

const launcher = fs
  .readFileSync(new URL('linux-launcher.sh', import.meta.url), 'utf8')
  .replaceAll('@GLIBC_FLOOR@', GLIBC_FLOOR)
  .replaceAll('@VERSION@', version)

// Naming a type here only offers Ballast for it. No default is written.
const desktopEntry = `[Desktop Entry]
Type=Application
Name=Ballast
Comment=${description}
Exec=${LINUX_PROGRAM} %F
Icon=ballast
Terminal=false
Categories=Science;DataVisualization;
MimeType=${FILE_TYPES.map(({ mime }) => `${mime};`).join('')}
`

const newTypes = FILE_TYPES.filter(({ linux }) => linux).map(({ name, mime, isOwn, linux }) => {
  const icon = isOwn ? '<icon name="ballast"/>' : ''
  return `  <mime-type type="${mime}"><comment>${name}</comment>${icon}${linux}</mime-type>`
})

const mimeInfo = `<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
${newTypes.join('\n')}
</mime-info>
`

/** @param {number} kibibytes */
const control = (kibibytes) => `Package: ballast
Version: ${version.replace('-', '~')}
Architecture: ${debianArchitecture}
Maintainer: ${author}
Installed-Size: ${kibibytes}
Depends: libc6 (>= ${GLIBC_FLOOR}), libstdc++6 (>= 11), libgtk-3-0t64 | libgtk-3-0, libnss3, libasound2t64 | libasound2, libgbm1
Section: science
Priority: optional
Description: ${description}
 Compares samplers, learners and ensembles by cross-validation, and exports
 the tables and figures of a paper.
`

/**
 * @param {string} tree
 * @param {string} app electron-builder's folder, which is moved
 * @param {(pixels: number) => Uint8Array} drawIcon
 */
function layOut(tree, app, drawIcon) {
  const home = join(tree, 'lib', 'ballast')
  for (const folder of ['bin', 'lib']) fs.mkdirSync(join(tree, folder), { recursive: true })
  fs.renameSync(app, home)
  fs.rmSync(join(home, 'resources', 'default_app.asar'), { force: true })
  fs.copyFileSync(SANDBOX_CHECK, join(home, 'check-sandbox.sh'))
  fs.writeFileSync(join(tree, 'bin', LINUX_PROGRAM), launcher, { mode: 0o755 })

  const share = join(tree, 'share')
  writeInto(join(share, 'applications', `${LINUX_PROGRAM}.desktop`), desktopEntry)
  writeInto(join(share, 'mime', 'packages', 'ballast.xml'), mimeInfo)
  const icons = join(share, 'icons', 'hicolor')
  writeInto(join(icons, 'scalable', 'apps', 'ballast.svg'), fs.readFileSync(ICON))
  for (const size of [48, 256]) {
    writeInto(join(icons, `${size}x${size}`, 'apps', 'ballast.png'), drawIcon(size))
  }
  const terms = LEGAL_FILES.map((name) => fs.readFileSync(join(home, 'resources', name), 'utf8'))
  writeInto(join(share, 'doc', 'ballast', 'copyright'), terms.join('\n'))
}

/**
 * @param {{ work: string, output: string, isFast: boolean }} build
 * @param {(pixels: number) => Uint8Array} drawIcon
 */
export function wrapForLinux({ work, output, isFast }, drawIcon) {
  const unpacked = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`
  const debian = join(work, 'debian')
  const tree = join(debian, 'usr')
  layOut(tree, join(output, unpacked), drawIcon)
  const kibibytes = parseInt(runQuietly({ file: 'du', args: ['-sk', tree] }))
  writeInto(join(debian, 'DEBIAN', 'control'), control(kibibytes))
  // Whatever the builder's umask, every user must be able to read the app.
  runQuietly({ file: 'chmod', args: ['-R', 'u=rwX,go=rX', debian] })

  const name = `ballast-${version}-linux-${process.arch}`
  const tar = [
    ...['--create', '--file', join(output, `${name}.tar.gz`), '--owner=0', '--group=0'],
    ...[`--use-compress-program=gzip -${isFast ? 1 : 6}`, `--transform=s,^usr,${name},S`],
  ]
  runQuietly({ file: 'tar', args: [...tar, '--directory', debian, 'usr'] })

  // Chromium's sandbox needs this helper where the kernel gives users no namespaces.
  fs.chmodSync(join(tree, 'lib', 'ballast', 'chrome-sandbox'), 0o4755)
  const compression = isFast ? ['-Zgzip', '-z1'] : ['-Zxz']
  const deb = join(output, `ballast_${version}_${debianArchitecture}.deb`)
  runQuietly({ file: 'dpkg-deb', args: ['--root-owner-group', ...compression, '-b', debian, deb] })
}
