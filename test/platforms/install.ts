// Installs the working tree's build as a user would, in a folder that lasts for the whole run.
import { chmodSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { npmCommand, runQuietly } from '../../scripts/lib/processes.mjs'

export default function install() {
  const folder = mkdtempSync(join(tmpdir(), 'ballast-platforms-'))
  // One test is another user.
  chmodSync(folder, 0o755)
  process.env.BALLAST_PLATFORMS_FOLDER = folder
  const packed = runQuietly(npmCommand(['pack', '--json', '--pack-destination', folder]))
  const tarball = join(folder, JSON.parse(packed)[0].filename)
  runQuietly(npmCommand(['install', '--prefer-offline', '--prefix', folder, tarball]))
  return () => rmSync(folder, { recursive: true, force: true })
}
