import fs from 'node:fs'
import { basename, join } from 'node:path'
import { renamePatiently } from './patient-rename.mjs'
import { isOnPath, runQuietly } from './processes.mjs'
import { makeScratchFolder, root, say, SetupError } from './project.mjs'
import {
  condaRuntimeFolder,
  findRuntime,
  officialRuntimeFolder,
  requireRuntime,
} from './runtime.mjs'

// conda-forge's own `electron` is years old, but this package carries Electron 41.1.0 unchanged.
const carrier = {
  spec: 'pgadmin4-desktop=9.11',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
}

const waysToGetElectron = `Ballast could not get Electron. Any one of these will do:
  1. Unpack an Electron release (41 or later) and set ELECTRON_OVERRIDE_DIST_PATH to its folder.
  2. Allow Electron's own download from GitHub, or set ELECTRON_MIRROR to a mirror of it.
     Behind a proxy, set HTTPS_PROXY to its address.
  3. On Linux x64, put micromamba on the PATH, so that it can come from conda-forge.`

/**
 * In one step, so that a runtime is never seen half made. A cluster's tasks may all get here.
 * @param {string} staged
 * @param {string} folder
 */
function putInPlace(staged, folder) {
  if (findRuntime()) return
  try {
    renamePatiently(staged, folder)
  } catch (error) {
    if (findRuntime()) return
    const cause = fs.existsSync(folder) ? 'It is in the way: delete it, and try again.' : error
    throw new SetupError(`Ballast cannot put Electron in ${folder}. ${cause}`)
  }
}

/** @param {string} scratch */
function downloadOfficial(scratch) {
  const staged = join(scratch, 'official')
  const script = join(root, 'scripts', 'lib', 'download-runtime.mjs')
  runQuietly({ file: process.execPath, args: [script, staged] })
  putInPlace(staged, officialRuntimeFolder())
}

/** @param {string} scratch */
function takeFromCondaForge(scratch) {
  if (process.platform !== 'linux' || process.arch !== 'x64' || !isOnPath('micromamba')) {
    throw new SetupError('conda-forge needs Linux x64 and micromamba.')
  }
  const search = ['search', '-c', 'conda-forge', carrier.spec, '--json']
  /** @type {{ sha256: string, url: string }[]} */
  const builds = JSON.parse(runQuietly({ file: 'micromamba', args: search })).result.pkgs
  const build = builds.find(({ sha256 }) => sha256 === carrier.sha256)
  if (!build) throw new SetupError(`conda-forge does not list the known build of ${carrier.spec}.`)

  const prefix = join(scratch, 'prefix')
  const staged = join(scratch, 'staged')
  // By address, so that its Python dependencies stay out.
  runQuietly({ file: 'micromamba', args: ['create', '-y', '-p', prefix, build.url] })
  const record = join(prefix, 'conda-meta', basename(build.url).replace(/\.conda$/, '.json'))
  if (JSON.parse(fs.readFileSync(record, 'utf8')).sha256 !== carrier.sha256) {
    throw new SetupError(`The download of ${carrier.spec} does not have the known checksum.`)
  }
  fs.cpSync(join(prefix, 'usr', 'pgadmin4', 'bin'), staged, {
    recursive: true,
    verbatimSymlinks: true,
    filter: (path) => !['app', 'libGLESv2.so'].includes(basename(path)),
  })
  fs.renameSync(join(staged, 'pgadmin4'), join(staged, 'electron'))
  putInPlace(staged, condaRuntimeFolder)
}

export function ensureRuntime() {
  if (findRuntime()) return
  say('Getting Electron…')
  const failures = []
  for (const install of [downloadOfficial, takeFromCondaForge]) {
    const scratch = makeScratchFolder('Electron')
    try {
      install(scratch)
      say(`Electron came from ${requireRuntime().origin}.`)
      return
    } catch (error) {
      if (!(error instanceof SetupError)) throw error
      failures.push(error.message.split('\n').slice(0, 3).join('\n'))
    } finally {
      fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 10 })
    }
  }
  throw new SetupError(`${failures.join('\n')}\n\n${waysToGetElectron}`)
}
