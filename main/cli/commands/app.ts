import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { InputError } from '#core/base/errors'
import { nearest, quoted } from '#core/base/text'
import type { GlobalFlags } from '../flags'

/** Starts Electron with these arguments, and resolves to its exit status. */
export type LaunchApp = (args: string[]) => Promise<number>

export function openApp(
  files: string[],
  { db }: GlobalFlags,
  commands: string[],
  launchApp: LaunchApp,
): Promise<number> {
  const absent = files.find((file) => !existsSync(file))
  if (absent !== undefined) {
    throw new InputError(
      `${quoted(absent)} is neither a file nor a command. The nearest command is "${nearest(absent, commands)}".`,
    )
  }
  const database = db === undefined ? [] : ['--db', resolve(db)]
  return launchApp([...database, ...files.map((file) => resolve(file))])
}
