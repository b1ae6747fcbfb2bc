import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { FILE_TYPES } from './file-types.mjs'

/** Not `ballast`, which is the command that npm installs. */
export const LINUX_PROGRAM = 'ballast-desktop'
export const LEGAL_FILES = ['LICENSE', 'THIRD-PARTY-NOTICES.txt']

/**
 * electron-builder's configuration. Its paths are those that `stageApp` fills.
 * @param {{ runtime: string, output: string, isFast: boolean }} build
 */
export function builderConfig({ runtime, output, isFast }) {
  return {
    appId: 'org.ballast.desktop',
    copyright: 'Copyright © The Ballast authors',
    artifactName: 'ballast-${version}-${os}-${arch}.${ext}',
    directories: { output, buildResources: 'build' },
    electronDist: runtime,
    electronVersion: readFileSync(join(runtime, 'version'), 'utf8').trim().replace(/^v/, ''),
    electronLanguages: ['en-US', 'en'],
    compression: isFast ? 'store' : 'normal',
    publish: null,
    npmRebuild: false,
    files: ['out', '!node_modules'],
    asarUnpack: ['out/prebuilds'],
    extraResources: LEGAL_FILES,
    // On the package's copy of Electron alone: the tests and Node 20 need some of these on.
    electronFuses: {
      runAsNode: false,
      enableNodeOptionsEnvironmentVariable: false,
      enableNodeCliInspectArguments: false,
      grantFileProtocolExtraPrivileges: false,
      onlyLoadAppFromAsar: true,
      enableEmbeddedAsarIntegrityValidation: true,
      resetAdHocDarwinSignature: true,
    },
    // Its Linux targets download their tools, so linux.mjs wraps the folder instead.
    linux: { target: 'dir', executableName: LINUX_PROGRAM },
    win: { target: ['nsis', 'zip'] },
    nsis: { oneClick: false, allowToChangeInstallationDirectory: true, include: 'installer.nsh' },
    mac: {
      target: 'dmg',
      minimumSystemVersion: '13.0',
      // They lie beside Electron.app, and electron-builder copies only that.
      extraResources: [
        { from: join(runtime, 'LICENSE'), to: 'LICENSE.electron.txt' },
        { from: join(runtime, 'LICENSES.chromium.html'), to: 'LICENSES.chromium.html' },
      ],
      category: 'public.app-category.education',
      fileAssociations: FILE_TYPES.map(({ name, extension, isOwn }) => ({
        name,
        ext: extension,
        role: 'Viewer',
        rank: isOwn ? 'Owner' : 'Alternate',
      })),
    },
  }
}
