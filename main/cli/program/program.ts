import { Command } from 'commander'
import { version } from '../../../package.json'
import type { LaunchApp } from '../commands/app'
import { followLauncher } from '../follow-launcher'
import { anotherPath } from '../wildcards'
import { addAuditCommands } from './audit-commands'
import { addDescribingCommands } from './describing-commands'
import { addExperimentCommands } from './experiment-commands'
import { addFileCommands } from './file-commands'
import { addModelCommands } from './model-commands'
import type { Finish } from './shared'

/** Each command is loaded only when it is asked for, which keeps start-up short. */
export function buildProgram(launchApp: LaunchApp, finish: Finish): Command {
  const program = new Command('ballast')
    .description('A workbench for imbalanced classification. With no command it opens the app.')
    .version(version)
    .option('--db <file>', 'the database (default: BALLAST_DB, or the one that the app uses)')
    .configureHelp({ showGlobalOptions: true })
    .exitOverride()
    .hook('preAction', (_, command) => followLauncher(command.name()))

  program
    .command('app', { isDefault: true })
    .description('open the app')
    .argument('[file...]', 'data files to open', anotherPath)
    .action(async (files, _flags, command) => {
      const { openApp } = await import('../commands/app')
      const names = program.commands.map((each) => each.name())
      finish(await openApp(files, command.optsWithGlobals(), names, launchApp))
    })

  addDescribingCommands(program)
  addExperimentCommands(program, finish)
  addFileCommands(program)
  addAuditCommands(program, finish)
  addModelCommands(program)
  return program
}
