import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { positiveClass } from '#core/data/summary-types'
import type { MetricId } from '#core/metrics/catalogue'
import { FIGURE_KINDS, defaultKind } from '#core/report/figures/catalogue'
import type { FigureKind } from '#core/report/figures/kind'
import type { FigureRequest } from '#core/report/figures/request'
import { sweepsOf } from '#core/report/figures/sweeps'
import { useConvergence } from '../convergence/convergence-store'
import { useResults } from '../results-store'
import { useTable } from '../table/table-store'

/** What the Figures tab shows, kept while the user looks elsewhere. */
export const useFigures = defineStore('figures', () => {
  const store = useResults()
  const table = useTable()
  const convergence = useConvergence()
  const wantedKind = shallowRef<FigureKind>()
  const kind = computed({
    get: () => wantedKind.value ?? (store.results ? defaultKind(store.results) : FIGURE_KINDS[0]),
    set: (chosen) => (wantedKind.value = chosen),
  })
  const metric = ref<MetricId>('gMean')
  // Undefined leaves each of these to the figure.
  const panelDatasets = shallowRef<number[]>()
  const rankedDatasets = shallowRef<number[]>()
  const methods = shallowRef<number[]>()
  const wantedParameter = ref<string>()
  const wantedClass = ref<string>()

  // Positions in one experiment must not be drawn against another.
  watch(
    () => store.results?.entry.id,
    () => (panelDatasets.value = rankedDatasets.value = methods.value = undefined),
    { flush: 'sync' },
  )

  /** Looking at one data set's curves should not leave the ranking with that one alone. */
  const isRanking = computed(() => kind.value.combinesDatasets === true)
  const datasets = computed({
    get: () => (isRanking.value ? rankedDatasets : panelDatasets).value,
    set: (chosen) => ((isRanking.value ? rankedDatasets : panelDatasets).value = chosen),
  })

  const sweeps = computed(() => sweepsOf(store.results?.preset.methods ?? [], methods.value))
  const parameter = computed({
    get: () => (sweeps.value.find(({ id }) => id === wantedParameter.value) ?? sweeps.value[0])?.id,
    set: (id) => (wantedParameter.value = id),
  })

  /** The labels that every chosen data set of more than two classes has. */
  const classes = computed(() => {
    const [first = [], ...others] = (store.results?.datasets ?? [])
      .filter(
        ({ summary }, at) =>
          positiveClass(summary) === null && (datasets.value?.includes(at) ?? true),
      )
      .map(({ summary }) => summary.classes.map(({ label }) => label))
    return first.filter((label) => others.every((labels) => labels.includes(label)))
  })
  const classLabel = computed({
    get: () => classes.value.find((label) => label === wantedClass.value),
    set: (label) => (wantedClass.value = label),
  })

  /** Holds only what the kind reads, so that no other change has it built again. */
  const request = computed((): FigureRequest => {
    const all: Omit<FigureRequest, 'kind'> = {
      datasets: datasets.value,
      methods: methods.value,
      metric: metric.value,
      ibaAlpha: table.ibaAlpha,
      averaging: table.averaging,
      view: convergence.view,
      parameter: parameter.value,
      class: classLabel.value,
    }
    const { id, choices } = kind.value
    return { kind: id, ...Object.fromEntries(choices.map((choice) => [choice, all[choice]])) }
  })

  return {
    kind,
    metric,
    isRanking,
    datasets,
    methods,
    sweeps,
    parameter,
    classes,
    classLabel,
    request,
  }
})
