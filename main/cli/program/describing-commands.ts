import type { Command } from 'commander'
import { withDataFlags } from '../flags'
import { JSON_HELP } from './shared'

export function addDescribingCommands(program: Command): void {
  withDataFlags(program.command('inspect'))
    .description('describe and profile a data set, or each one in a folder')
    .argument('<path>')
    .option('--json', JSON_HELP)
    .action(async (path, flags) => (await import('../commands/inspect')).inspect(path, flags))

  program
    .command('methods')
    .description('list the samplers and learners, with their parameters')
    .option('--json', JSON_HELP)
    .action(async (flags) => (await import('../commands/methods')).listMethods(flags))
}
