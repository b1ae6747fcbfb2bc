import { computed, shallowRef, watch, type ComputedRef } from 'vue'
import type { ExperimentResults, MethodCurves } from '#core/experiment/results/types'
import { call } from '../../bridge'
import { attempt } from '../../stores/problems'
import { latestOnly } from '../fetching'

/** One data set's curves, fetched again as its folds finish. Null until they have arrived. */
export function useCurves(
  results: () => ExperimentResults,
  dataset: () => number,
): ComputedRef<MethodCurves[] | null> {
  const fetched = shallowRef<{ dataset: number; curves: MethodCurves[] } | null>(null)
  const finishedFolds = (): number =>
    results()
      .cells.filter((cell) => cell.dataset === dataset())
      .flatMap(({ folds }) => folds.filter(({ status }) => status === 'done')).length

  const load = latestOnly(
    async () => {
      const request = { id: results().entry.id, dataset: dataset() }
      return { dataset: request.dataset, curves: await call('experiments.curves', request) }
    },
    (answer) => (fetched.value = answer),
  )
  watch([dataset, finishedFolds], () => attempt(load), { immediate: true })

  return computed(() =>
    fetched.value?.dataset === dataset()
      ? fetched.value.curves.filter(({ folds }) => folds.length > 0)
      : null,
  )
}
