import { chooseTargets, clean, ruleParameter, type Cleaning, type Rule } from './cleaning/cleaner'
import { Editor, editParameters, meetsStoppingRule, type EditSettings } from './cleaning/editor'
import { repeatedEnn } from './repeated-enn'
import type { Sampler } from './sampler'

function editInTurn(editor: Editor, cleaning: Cleaning): void {
  let left = cleaning.groups
  for (let k = 1; k <= editor.k; k++) {
    editor.remove(editor.outvoted(k === 1 ? cleaning.targets : chooseTargets(left, cleaning), k))
    left = editor.classesLeft()
    if (meetsStoppingRule(cleaning, left)) return
  }
}

function editAtOnce(editor: Editor, { targets }: Cleaning): void {
  const verdicts = Array.from({ length: editor.k }, (_, less) => editor.outvoted(targets, less + 1))
  for (const rows of verdicts) editor.remove(rows)
}

export const allKnn: Sampler<EditSettings & { rule: Rule }> = {
  id: 'all-knn',
  label: 'All k-NN',
  inText: 'all k-NN',
  summary: 'Applies edited nearest neighbours with 1 neighbour, then 2, and so on up to k.',
  references: repeatedEnn.references,
  revision: 1,
  family: 'cleaning',
  deterministic: true,
  pairs: { among: 'allRows' },
  parameters: {
    ...editParameters,
    rule: ruleParameter(
      '"imbalanced-learn" removes rows after each pass, and stops after one that takes a class ' +
        'below the minority’s size. "paper" judges every pass on all the rows, and removes at the end.',
    ),
  },
  resample(data, settings, context) {
    const edit = settings.rule === 'paper' ? editAtOnce : editInTurn
    return clean(data, settings, context, (cleaning, removed) => {
      edit(new Editor(cleaning, removed, settings), cleaning)
    })
  },
}
