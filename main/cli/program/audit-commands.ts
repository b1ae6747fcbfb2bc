import { Option, type Command } from 'commander'
import { FIGURE_WIDTHS } from '#core/report/figures/figure'
import { number, wholeNumber } from '../flags'
import {
  alphaFlag,
  averagingFlag,
  experimentArgument,
  JSON_HELP,
  workersFlag,
  type Finish,
} from './shared'

const ONE_DATASET_HELP = 'the data set, by name or position (default: the first)'

function addAudit(parent: Command, name: string, description: string): Command {
  return parent
    .command(name)
    .description(description)
    .addArgument(experimentArgument())
    .option('--method <name...>', 'by name or position (default: all that it applies to)')
    .option(
      '--format <format>',
      'text, latex, markdown, csv, html, docx or xlsx (default: by --out)',
    )
    .option('--out <file>', 'the file to write (default: standard output)')
    .addOption(new Option('--json', JSON_HELP).conflicts(['format', 'out']))
}

export function addAuditCommands(program: Command, finish: Finish): void {
  const audit = program
    .command('audit')
    .description('look into an experiment: leakage, easy and hard rows, misclassified rows')

  addAudit(audit, 'leakage', 'resample before the split, the wrong way, and show the inflation')
    .option('--dataset <name...>', 'the data sets, by name or position (default: all)')
    .option('--metric <id...>', 'the metrics to show')
    .addOption(alphaFlag())
    .addOption(averagingFlag())
    .addOption(workersFlag('folds'))
    .action(async (id, _flags, command) => {
      const { auditLeakage } = await import('../commands/audit/leakage')
      finish(await auditLeakage(id, command.optsWithGlobals()))
    })

  addAudit(audit, 'hardness', "divide boosted trees' rows and gradient into easy and hard")
    .option('--dataset <name>', ONE_DATASET_HELP)
    .option(
      '--easy-above <p>',
      "an easy row's own class has a higher probability (default: 0.5)",
      number,
    )
    .option('--class <label>', 'of more than two classes, the positive one (default: the smallest)')
    .addOption(
      new Option('--figure <share>', 'draw the rounds, as svg, pdf or png')
        .choices(['gradient', 'rows'])
        .conflicts('json'),
    )
    .addOption(new Option('--width <width>', 'of the figure').choices(FIGURE_WIDTHS))
    .addOption(workersFlag('folds'))
    .action(async (id, _flags, command) => {
      const { auditHardness } = await import('../commands/audit/hardness')
      await auditHardness(id, command.optsWithGlobals())
    })

  addAudit(audit, 'misclassified', 'list the rows that are most often misclassified')
    .option('--dataset <name>', ONE_DATASET_HELP)
    .option('--class <label>', 'list only the rows of this class')
    .option('--top <n>', 'how many rows to list (default: 20)', wholeNumber)
    .action(async (id, _flags, command) => {
      const { auditMisclassified } = await import('../commands/audit/misclassified')
      await auditMisclassified(id, command.optsWithGlobals())
    })
}
