import { CommanderError } from 'commander'
import { toProblem } from '#core/base/errors'
import type { LaunchApp } from './commands/app'
import { listFigureKinds } from './program/export-command'
import { buildProgram } from './program/program'

const BAD_INPUT = 2

const tellError = (message: string): void => void process.stderr.write(`error: ${message}\n`)

/** Runs the `ballast` command and returns its exit status. */
export async function main(args: string[], launchApp: LaunchApp): Promise<number> {
  // A reader such as `head` may stop early, which is no fault.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') tellError(`cannot write the output: ${error.message}`)
    process.exit(error.code === 'EPIPE' ? 0 : BAD_INPUT)
  })
  try {
    const program = buildProgram(launchApp)
    if (args.includes('export')) await listFigureKinds(program)
    await program.parseAsync(args, { from: 'user' })
    return Number(process.exitCode ?? 0)
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT
    tellError(toProblem(error).message)
    return BAD_INPUT
  }
}
