import { Option, type Command } from 'commander'
import { FIGURE_WIDTHS } from '#core/report/figures/figure'
import { CONVERGENCE_VIEWS } from '#core/report/figures/convergence-views'

const KIND_FLAG = '--figure <kind>'

export function withFigureFlags(command: Command): Command {
  return command
    .optionsGroup('Figures:')
    .option(KIND_FLAG, '(default: the most telling)')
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

/** Names the kinds in the help. Their code is too large to load for every command. */
export async function listFigureKinds(program: Command): Promise<void> {
  const ids = (await import('#core/report/figures/catalogue')).FIGURE_KINDS.map(({ id }) => id)
  const option = program.commands
    .flatMap(({ options }) => options)
    .find(({ flags }) => flags === KIND_FLAG)
  if (option)
    option.description = `${ids.slice(0, -1).join(', ')} or ${ids.at(-1)} ${option.description}`
}
