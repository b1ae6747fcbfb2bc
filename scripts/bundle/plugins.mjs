// Build steps that make `out` complete, so that no package needs a node_modules beside it.
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { readManifest, root } from '../lib/project.mjs'
import { noticesFor } from './notices.mjs'

const packages = join(root, 'node_modules')
const sqlite = join(packages, 'better-sqlite3')
const SQLITE_SOURCES = [
  ...['better-sqlite3/src', 'better-sqlite3/deps/sqlite3', 'node-api-headers/include'],
  ...['napi.h', 'napi-inl.h', 'napi-inl.deprecated.h'].map((name) => `node-addon-api/${name}`),
]
const LOADER = 'function getBinding(nativeBinding) {'

/**
 * For scripts/lib/compile-sqlite.mjs.
 * @param {string} folder
 */
function copySqliteSource(folder) {
  for (const path of SQLITE_SOURCES) {
    const target = path.endsWith('.h') ? join(folder, basename(path)) : folder
    cpSync(join(packages, path), target, { recursive: true })
  }
  const options = readFileSync(join(sqlite, 'deps', 'defines.gypi'), 'utf8')
  const defines = options.match(/(?<=')(HAVE|SQLITE)_[^']+/g)
  const { version } = readManifest(sqlite)
  writeFileSync(join(folder, 'build.json'), JSON.stringify({ version, defines }))
}

/**
 * better-sqlite3 is bundled, and looks for its binaries in `../prebuilds`. As a dependency it
 * would make npm ask for a compiler whenever it was installed from a lock file. A binary that the
 * launcher compiled is in the user's cache, so the loader is made to take its path.
 * @returns {import('vite').Plugin}
 */
export function sqliteBinaries() {
  return {
    name: 'sqlite-binaries',
    transform: {
      filter: { id: /better-sqlite3[\\/]lib[\\/]binding\.js$/ },
      handler(code) {
        if (!code.includes(LOADER)) throw new Error("better-sqlite3's loader has changed.")
        return code.replace(LOADER, '$& nativeBinding ??= process.env.BALLAST_SQLITE_BINARY;')
      },
    },
    writeBundle({ dir = '' }) {
      cpSync(join(sqlite, 'prebuilds'), join(dir, '..', 'prebuilds'), { recursive: true })
      copySqliteSource(join(dir, '..', 'sqlite-source'))
    },
  }
}

/**
 * One plugin serves every part of the build, and the file that the last part writes covers all.
 * @returns {import('vite').Plugin}
 */
export function thirdPartyNotices() {
  /** @type {Set<string>} */
  const modules = new Set()
  return {
    name: 'third-party-notices',
    writeBundle({ dir = '' }, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk') for (const id of file.moduleIds) modules.add(id)
      }
      writeFileSync(join(dir, '..', 'THIRD-PARTY-NOTICES.txt'), noticesFor([...modules]))
    },
  }
}
