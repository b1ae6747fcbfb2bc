import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { runQuietly } from './processes.mjs'
import { importFromElectron } from './runtime.mjs'

/**
 * @param {string} archive
 * @param {string} folder an absolute path
 * @returns {Promise<void>}
 */
export async function unzip(archive, folder) {
  if (process.platform !== 'win32') {
    const { extract } = await importFromElectron('@electron-internal/extract-zip')
    return extract(archive, { dir: folder })
  }
  // Electron's extractor needs the Visual C++ runtime, which Windows does not come with. The full
  // path is needed, since Git's tar may be first on the PATH and reads no zip.
  const tar = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'tar.exe')
  mkdirSync(folder, { recursive: true })
  runQuietly({ file: tar, args: ['-xf', archive, '-C', folder] })
}
