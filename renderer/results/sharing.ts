// Experiments that come from, or go to, another machine.
import { describeMerged, mergeWarnings, type MergeReport } from '#core/report/wording/merge-report'
import { call } from '../bridge'
import { useNavigation } from '../stores/navigation'
import { announce, attempt, showError, useNotices } from '../stores/problems'
import { useResults } from './results-store'

/** The last merge's, which the next one outdates. */
let warning = ''

export async function showMerged(report: MergeReport): Promise<void> {
  useNotices().dismiss(warning)
  warning = mergeWarnings(report).join('\n')
  if (warning) showError(warning)
  if (report.experiments.length === 0) return
  announce(report.experiments.map(describeMerged).join('\n'))
  useNavigation().showResults(report.experiments[0].id)
  // It may be the one that is already shown.
  await attempt(useResults().reload)
}

/** From another screen this only shows Results, so that no experiment is sent unseen. */
export async function exportExperiment(): Promise<void> {
  const navigation = useNavigation()
  const id = navigation.experimentId
  if (navigation.place !== 'results' || id === null) return navigation.go('results')
  const saved = await attempt(() => call('experiments.exportFile', { id }))
  if (saved) announce(`Saved the experiment, with its data, as ${saved.path}.`)
}
