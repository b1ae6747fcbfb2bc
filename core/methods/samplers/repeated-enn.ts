import { chooseTargets, clean, ruleParameter, type Rule } from './cleaning/cleaner'
import { editParameters, Editor, meetsStoppingRule, type EditSettings } from './cleaning/editor'
import type { Sampler } from './sampler'

export const repeatedEnn: Sampler<EditSettings & { rounds: number; rule: Rule }> = {
  id: 'repeated-enn',
  label: 'Repeated edited nearest neighbours',
  inText: 'repeated edited nearest neighbours',
  summary:
    'Applies edited nearest neighbours again and again, until it removes no more rows or, by ' +
    'default, a class has fewer than the minority began with.',
  references: [
    {
      key: 'tomek1976editing',
      kind: 'article',
      authors: ['Tomek, I.'],
      year: 1976,
      title: 'An experiment with the edited nearest-neighbor rule',
      venue: 'IEEE Transactions on Systems, Man, and Cybernetics',
      volume: 'SMC-6',
      number: '6',
      pages: '448–452',
    },
  ],
  revision: 1,
  family: 'cleaning',
  deterministic: true,
  pairs: { among: 'allRows' },
  parameters: {
    ...editParameters,
    rounds: {
      label: 'Rounds',
      help: 'The most passes over the rows.',
      default: 100,
      range: { min: 1, max: 10_000, integer: true },
      phrases: { '1': 'one pass', '#': 'at most # passes' },
    },
    rule: ruleParameter(
      '"imbalanced-learn" chooses the classes anew for each pass, and stops after one that takes ' +
        'a class below the minority’s size. "paper" goes on until nothing changes.',
    ),
  },
  resample(data, settings, context) {
    const paper = settings.rule === 'paper'
    return clean(data, settings, context, (cleaning, removed) => {
      const editor = new Editor(cleaning, removed, settings)
      let left = cleaning.groups
      for (let round = 0; round < settings.rounds; round++) {
        const outvoted = editor.outvoted(
          paper || round === 0 ? cleaning.targets : chooseTargets(left, cleaning),
        )
        editor.remove(outvoted)
        left = editor.classesLeft()
        if (outvoted.length === 0 || (paper ? left.length < 2 : meetsStoppingRule(cleaning, left)))
          return
      }
    })
  },
}
