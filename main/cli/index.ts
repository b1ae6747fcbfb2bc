import { CommanderError } from 'commander'
import { toProblem } from '#core/base/errors'
import type { LaunchApp } from './commands/app'
import { listFigureKinds } from './exports/figure-flags'
import { tell } from './output'
import { buildProgram } from './program/program'

const BAD_INPUT = 2

/** Runs the `ballast` command and returns its exit status. */
export async function main(args: string[], launchApp: LaunchApp): Promise<number> {
  // A reader such as `head` may stop early, which is no fault.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') tell(`error: cannot write the output: ${error.message}`)
    process.exit(error.code === 'EPIPE' ? 0 : BAD_INPUT)
  })
  let status = 0
  try {
    const program = buildProgram(launchApp, (given) => (status = given))
    if (args.includes('export')) await listFigureKinds(program)
    await program.parseAsync(args, { from: 'user' })
    return status
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT
    tell(`error: ${toProblem(error).message}`)
    return BAD_INPUT
  }
}
