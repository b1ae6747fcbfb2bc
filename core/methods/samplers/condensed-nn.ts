import { SCALE } from '../neighbours/metric'
import { CLASSES } from './cleaning/class-choice'
import {
  clean,
  rowsLeft,
  ruleParameter,
  type CleanerSettings,
  type Cleaning,
  type Rule,
} from './cleaning/cleaner'
import { condense, drawRow, startingStore } from './cleaning/condense'
import type { Sampler } from './sampler'

/** One pass is enough here: only the class's own rows join, so no row can turn wrong later. */
function condenseEach(cleaning: Cleaning, removed: Uint8Array): void {
  for (const target of cleaning.targets) {
    const store = startingStore(target, cleaning)
    const rest = target.rows.filter((row) => row !== store.at(-1))
    for (const row of condense(cleaning, store, rest)) removed[row] = 1
  }
}

function condenseTogether(cleaning: Cleaning, removed: Uint8Array): void {
  const { groups, targets } = cleaning
  const spared = groups.filter((group) => !targets.includes(group))
  const drawn = new Set(targets.map((target) => drawRow(target, cleaning)))
  const store = [...rowsLeft(spared, removed), ...drawn]
  let outside: Int32Array = rowsLeft(targets, removed).filter((row) => !drawn.has(row))
  let stored = 0
  while (store.length > stored) {
    stored = store.length
    outside = condense(cleaning, store, outside)
  }
  for (const row of outside) removed[row] = 1
}

export const condensedNn: Sampler<CleanerSettings & { rule: Rule }> = {
  id: 'condensed-nn',
  label: 'Condensed nearest neighbour',
  inText: 'condensed nearest neighbour',
  summary:
    'Starts from the minority rows and one majority row, and adds each majority row that its ' +
    'nearest neighbour among those kept so far would misclassify.',
  references: [
    {
      key: 'hart1968',
      kind: 'article',
      authors: ['Hart, P. E.'],
      year: 1968,
      title: 'The condensed nearest neighbor rule',
      venue: 'IEEE Transactions on Information Theory',
      volume: '14',
      number: '3',
      pages: '515–516',
    },
  ],
  revision: 1,
  type: 'cleaning',
  pairs: { among: 'allRows' },
  parameters: {
    classes: CLASSES,
    rule: ruleParameter(
      '"imbalanced-learn" sets each class against the minority alone. "paper" keeps one store ' +
        'for all classes, and passes over the rows until it classifies them all.',
    ),
    scale: SCALE,
  },
  resample(data, settings, context) {
    return clean(
      data,
      settings,
      context,
      settings.rule === 'paper' ? condenseTogether : condenseEach,
    )
  },
}
