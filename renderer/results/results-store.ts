import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { quoted } from '#core/base/text'
import { isOn } from '#core/experiment/lens/lens'
import { resultsUnpacker } from '#core/experiment/results/packed-results'
import type { ExperimentEntry, ExperimentResults, Lens } from '#core/experiment/results/types'
import { DEFAULT_VIEW, type ResultView } from '#core/report/result-view'
import { describeFootprint } from '#core/report/wording/storage'
import { call, listen } from '../bridge'
import { useNavigation } from '../stores/navigation'
import { attempt } from '../stores/problems'
import { confirmLoss } from '../stores/questions'
import { useStorage } from '../stores/storage'
import { latestOnly, throttled } from '../fetching'

const REFRESH_REST_MILLISECONDS = 400

interface Fetched {
  asRun: ExperimentResults
  seen: ExperimentResults
  view: ResultView
}

/** The history of experiments and the chosen one's results, kept fresh while Results is shown. */
export const useResults = defineStore('results', () => {
  const navigation = useNavigation()
  /** Newest first; null until it has been read. */
  const history = shallowRef<ExperimentEntry[] | null>(null)
  // Shallow, since tracking every fold's counts would make the α slider lag.
  const fetched = shallowRef<Fetched | null>(null)
  const current = computed(() =>
    fetched.value?.asRun.entry.id === navigation.experimentId ? fetched.value : null,
  )
  /** The one that is wanted. `results.lens` is the one that the numbers were derived through. */
  const lens = shallowRef<Lens>({})
  const results = computed(() => current.value?.seen ?? null)
  const asRun = computed(() => current.value?.asRun ?? null)
  /** As it was when the results were read. `useResultView` takes it from there. */
  const storedView = computed(() => current.value?.view ?? DEFAULT_VIEW)
  const isShown = computed(() => navigation.place === 'results')
  let resultsAreStale = false
  const [unpackAsRun, unpackSeen] = [resultsUnpacker(), resultsUnpacker()]

  const loadHistory = latestOnly(
    () => call('experiments.list'),
    (entries) => {
      // Another process may have deleted the one that is shown.
      const isChosen = ({ id }: ExperimentEntry): boolean => id === navigation.experimentId
      if (history.value?.some(isChosen) && !entries.some(isChosen)) navigation.experimentId = null
      history.value = entries.toSorted((a, b) => b.id - a.id)
      navigation.experimentId ??= history.value.at(0)?.id ?? null
    },
  )

  const loadResults = latestOnly(
    async () => {
      const id = navigation.experimentId
      resultsAreStale = false
      if (id === null) return null
      const [asRun, seen, view] = await Promise.all([
        call('experiments.results', { id }).then(unpackAsRun),
        isOn(lens.value)
          ? call('experiments.results', { id, lens: lens.value }).then(unpackSeen)
          : null,
        call('experiments.view', { id }),
      ])
      return { asRun, seen: seen ?? asRun, view }
    },
    (answer) => (fetched.value = answer),
  )

  const refresh = throttled(
    () =>
      attempt(async () => {
        await loadHistory()
        if (resultsAreStale) await loadResults()
      }),
    REFRESH_REST_MILLISECONDS,
  )

  const reload = (): Promise<unknown> => Promise.all([loadHistory(), loadResults()])

  watch(
    () => navigation.experimentId,
    () => (lens.value = {}),
    { flush: 'sync' },
  )
  watch([isShown, () => navigation.experimentId, lens], () => isShown.value && attempt(reload), {
    immediate: true,
  })

  listen('progress', ({ experiment }) => {
    // Experiments share stored jobs, so another's run can fill in this one's cells.
    resultsAreStale ||=
      experiment === navigation.experimentId || results.value?.entry.status !== 'done'
    if (isShown.value) refresh()
  })

  const storage = useStorage()
  watch(
    () => storage.outsideChanges,
    () => {
      resultsAreStale = true
      if (isShown.value) refresh()
    },
  )

  async function remove({ id, name }: ExperimentEntry): Promise<void> {
    const footprint = await attempt(() => call('experiments.footprint', { id }))
    if (!footprint) return
    const agreed = await confirmLoss({
      title: 'Delete this experiment?',
      text: `${quoted(name)} will be deleted. ${describeFootprint(footprint)}`,
      action: 'Delete',
    })
    if (!agreed) return
    await attempt(async () => {
      await call('experiments.remove', { id })
      if (navigation.experimentId === id) navigation.experimentId = null
      await loadHistory()
    })
  }

  async function annotate(id: number, name: string, note: string): Promise<void> {
    await call('experiments.annotate', { id, name, note })
    await reload()
  }

  return { annotate, history, results, asRun, storedView, lens, reload, remove }
})
