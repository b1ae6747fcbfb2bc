import type { Command } from 'commander'
import { withFigureFlags } from '../exports/figure-flags'
import { withTableFlags } from '../exports/table-flags'
import { number, shard, wholeNumber, withDataFlags } from '../flags'
import { anotherPath } from '../wildcards'
import { flagsOf } from '../flag-checks'
import {
  alphaFlag,
  averagingFlag,
  experimentArgument,
  JSON_HELP,
  PRESET_HELP,
  workersFlag,
  type Finish,
} from './shared'

export function addExperimentCommands(program: Command, finish: Finish): void {
  withDataFlags(program.command('run'))
    .description('run a preset, reusing the jobs that are already stored')
    .argument('<preset>', PRESET_HELP)
    .option(
      '--data <path...>',
      "files or folders to use in place of the preset's data sets",
      anotherPath,
    )
    .addOption(workersFlag('jobs'))
    .option('--time-limit <seconds>', 'stop a job that takes longer (default: none)', wholeNumber)
    .option('--shard <i/n>', 'compute only share I of N, for `ballast merge` to join', shard)
    .addOption(alphaFlag())
    .option('--json', JSON_HELP)
    .action(async (preset, _flags, command) => {
      const { runPreset } = await import('../commands/run')
      finish(await runPreset(preset, command.optsWithGlobals()))
    })

  program
    .command('list')
    .description('list the stored experiments')
    .option('--json', JSON_HELP)
    .action(async (_flags, command) => {
      const { listExperiments } = await import('../commands/list')
      await listExperiments(command.optsWithGlobals())
    })

  const exporter = program
    .command('export')
    .description("write an experiment's tables, figures or scores, or a whole results section")
    .addArgument(experimentArgument())
    .argument(
      '<what>',
      'table, datasets, confusion, choices, robustness, figure, paper, scores, folds, importance or experiment',
    )
    .option(
      '--format <format>',
      'latex, markdown, csv, html, docx or xlsx; for a figure svg, pdf or png (default: by --out)',
    )
    .option('--metric <id...>', 'the metrics to show')
    .option('--dataset <name...>', 'the data sets to show, by name or position')
    .option('--method <name...>', 'the methods to show, by name or position')
    .addOption(alphaFlag())
    .addOption(averagingFlag())
    .option('--threshold <t>', "explore: replace every method's threshold, and say so", number)
    .option('--swap-positive', 'show the other of two classes as positive, and say so')
    .option(
      '--out <path>',
      'the file to write, or for a paper the folder (default: standard output)',
    )
    .option('--training', "for folds, list each fold's training rows in place of its test rows")
    .option('--json', 'for a paper, list what was written as one JSON document')
  withFigureFlags(withTableFlags(exporter)).action(async (id, what, _flags, command) => {
    const { exportExperiment } = await import('../commands/export')
    await exportExperiment(id, what, flagsOf(command))
  })

  program
    .command('import')
    .description("add your own methods' predictions to an experiment")
    .addArgument(experimentArgument())
    .argument('<scores.csv>', 'laid out as `export ID scores`, for the rows of `export ID folds`')
    .option('--replace', 'replace imported methods of the same name (default: keep both)')
    .option('--json', JSON_HELP)
    .action(async (id, path, _flags, command) => {
      const { importScores } = await import('../commands/import')
      await importScores(id, path, command.optsWithGlobals())
    })

  program
    .command('unimport')
    .description('remove imported methods from an experiment')
    .addArgument(experimentArgument())
    .argument('<method...>', 'their names')
    .option('--json', JSON_HELP)
    .action(async (id, names, _flags, command) => {
      const { removeImported } = await import('../commands/import')
      await removeImported(id, names, command.optsWithGlobals())
    })

  program
    .command('delete')
    .description('delete an experiment, and give its space back')
    .addArgument(experimentArgument())
    .option('--yes', 'do not ask first')
    .option('--json', JSON_HELP)
    .action(async (id, _flags, command) => {
      const { deleteExperiment } = await import('../commands/delete')
      finish(await deleteExperiment(id, command.optsWithGlobals()))
    })

  program
    .command('merge')
    .description('take the experiments of other databases into this one')
    .argument('<db...>', "shards' databases, or files from `export ID experiment`", anotherPath)
    .option('--json', JSON_HELP)
    .action(async (paths, _flags, command) => {
      await (await import('../commands/merge')).merge(paths, command.optsWithGlobals())
    })
}
