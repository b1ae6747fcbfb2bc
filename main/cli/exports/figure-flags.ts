import { Option, type Command } from 'commander'
import { FIGURE_WIDTHS } from '#core/report/figures/figure'
import { CONVERGENCE_VIEWS } from '#core/report/figures/convergence-views'

export function withFigureFlags(command: Command): Command {
  return command
    .optionsGroup('Figures:')
    .option(
      '--figure <kind>',
      'roc, precision-recall, reliability, convergence, boxes, critical-difference, sweep or iba-alpha (default: the most telling)',
    )
    .addOption(
      new Option('--width <width>', 'on the page (default: two-column for several panels)').choices(
        FIGURE_WIDTHS,
      ),
    )
    .addOption(
      new Option('--view <view>', 'of convergence (default: raw)').choices(
        Object.keys(CONVERGENCE_VIEWS),
      ),
    )
    .option('--parameter <name>', 'the swept parameter, such as gamma or smote.k')
    .option(
      '--class <label>',
      'of many classes, the one whose curves are drawn (default: smallest)',
    )
}
