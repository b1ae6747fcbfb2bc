// What the list of experiments can do beside choosing one.
import type { ExperimentEntry } from '#core/experiment/results/types'
import { call } from '../bridge'
import { useDatasets } from '../data/datasets'
import { useDraft } from '../experiments/draft'
import { usePresets } from '../experiments/presets'
import { useNavigation } from '../stores/navigation'
import { attempt } from '../stores/problems'

/** Whether each of the words is somewhere in it. */
export function matchesSearch(entry: ExperimentEntry, search: string): boolean {
  const { id, name, note = '', datasets, methods } = entry
  const text = [`#${id}`, name, note, ...datasets, ...methods].join('\n').toLowerCase()
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word))
}

/** Fills the forms of Experiments with its settings, as a new preset that is not saved. */
export async function openAsPreset(id: number): Promise<void> {
  const draft = useDraft()
  const before = draft.generation
  await usePresets().create()
  const keptEdits = draft.generation === before
  if (keptEdits) return
  await attempt(async () => {
    const { preset, datasets, warnings } = await call('experiments.asPreset', { id })
    await useDatasets().refresh()
    // Settling keeps the experiment's order of data sets.
    draft.settle(null, datasets)
    draft.preset = preset
    draft.warnings = warnings
    useNavigation().go('experiments')
  })
}
