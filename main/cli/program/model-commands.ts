import { Option, type Command } from 'commander'
import { countFromZero, wholeNumber, withDataFlags, withReadFlags } from '../flags'
import { heededFlags } from '../flag-checks'
import { alphaFlag, experimentArgument, JSON_HELP, PRESET_HELP, workersFlag } from './shared'

const IN_TRAINING = "in training, which fixes a model's classes and the kinds of its columns"
const FIXED_BY_MODEL = Object.fromEntries(
  ['positive', 'negative', 'nominal', 'numeric', 'date'].map((key) => [key, IN_TRAINING]),
)

export function addModelCommands(program: Command): void {
  withDataFlags(program.command('train'))
    .description("fit one of a preset's methods on all rows, and save the model")
    .argument('<preset>', PRESET_HELP)
    .option('--method <name>', 'the method, as the results table names it (default: the only one)')
    .option('--data <path>', "the data set (default: the preset's only one)")
    .option('--seed <n>', "the seed (default: the preset's)", countFromZero)
    .requiredOption('--out <model>', 'the file to write, such as fraud.ballast-model')
    .option('--json', JSON_HELP)
    .action(async (preset, _flags, command) => {
      await (await import('../commands/train')).train(preset, command.optsWithGlobals())
    })

  withReadFlags(program.command('predict'))
    .description('score a file with a saved model, as row,predicted,score,line and identifiers')
    .argument('<model>', 'a file that `ballast train` or the app saved')
    .argument('<path>', 'the rows to score, with or without their class')
    .option('--id <column...>', 'further columns to write beside the scores')
    .option('--with-inputs', 'write every column of the file beside the scores')
    .option('--out <file>', 'the CSV file to write (default: standard output)')
    .addOption(new Option('--json', JSON_HELP).conflicts('out'))
    .action(async (model, path, _flags, command) => {
      const { predict } = await import('../commands/predict')
      await predict(
        model,
        path,
        heededFlags(command, () => FIXED_BY_MODEL),
      )
    })

  program
    .command('importance')
    .description("measure permutation importance on an experiment's held-out rows")
    .addArgument(experimentArgument())
    .option('--method <name>', 'by name or position (default: the only one)')
    .option('--dataset <name>', 'by name or position (default: the only one)')
    .option('--metric <id>', 'the metric that shuffling worsens (default: auc)')
    .addOption(alphaFlag())
    .option('--shuffles <n>', 'of each column in each fold (default: 5)', wholeNumber)
    .addOption(workersFlag('folds'))
    .addOption(
      new Option('--format <format>', 'of the table')
        .choices(['text', 'csv', 'markdown', 'latex'])
        .default('text'),
    )
    .option('--json', JSON_HELP)
    .action(async (id, _flags, command) => {
      const { showImportance } = await import('../commands/importance')
      await showImportance(
        id,
        heededFlags(command, ({ metric, json }) => ({
          ibaAlpha: metric !== 'iba' && 'with --metric iba',
          format: json === true && 'without --json',
        })),
      )
    })
}
