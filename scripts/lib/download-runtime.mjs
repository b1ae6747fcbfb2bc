// Unpacks the official Electron into the folder given. The package's own installer can only write
// inside the package, which an installed copy's user may not own.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readManifest, say } from './project.mjs'
import { electronPackage, importFromElectron } from './runtime.mjs'
import { unzip } from './unzip.mjs'

/**
 * `fetch` itself says only "fetch failed".
 * @param {unknown} error
 * @returns {string}
 */
function withCauses(error) {
  if (error instanceof AggregateError) return error.errors.map(withCauses).join(', ')
  if (!(error instanceof Error)) return String(error)
  return error.cause ? `${error.message}: ${withCauses(error.cause)}` : error.message
}

try {
  const { downloadArtifact, initializeProxy } = await importFromElectron('@electron/get')
  // It follows HTTPS_PROXY, HTTP_PROXY and NO_PROXY.
  initializeProxy()
  const { electron_config_cache, electron_use_remote_checksums } = process.env
  const checksums = JSON.parse(readFileSync(join(electronPackage(), 'checksums.json'), 'utf8'))
  const archive = await downloadArtifact({
    version: readManifest(electronPackage()).version,
    artifactName: 'electron',
    cacheRoot: electron_config_cache,
    checksums: electron_use_remote_checksums ? undefined : checksums,
  })
  await unzip(archive, process.argv[2])
} catch (error) {
  say(withCauses(error))
  process.exitCode = 1
}
