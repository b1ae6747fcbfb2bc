import { defineStore, storeToRefs } from 'pinia'
import { computed, reactive, ref, shallowRef } from 'vue'
import type { MetricId } from '#core/metrics/catalogue'
import { hasManyClasses } from '#core/report/describe'
import { buildTables } from '#core/report/tables/build-tables'
import {
  DEFAULT_TABLE_OPTIONS,
  type Layout,
  type TableOptions,
} from '#core/report/tables/table-options'
import { useResults } from '../results-store'
import { useSelection } from '../selection/selection-store'

/** The Compare tab shows the pairwise tests. */
export type ShownLayout = Exclude<Layout, 'pairs'>

/** The table's options, which the screen and the exports share. */
export const useTable = defineStore('table', () => {
  const store = useResults()
  const defaults = DEFAULT_TABLE_OPTIONS
  const layout = ref<ShownLayout>('methods')
  const metrics = shallowRef(defaults.metrics)
  /** For the layouts that have a table for each metric. The screen shows the first. */
  const singleMetrics = shallowRef<MetricId[]>(['gMean'])
  const { ibaAlpha, averaging, control } = storeToRefs(useSelection())
  const wantsPerClass = ref(false)
  const offersPerClass = computed(() => store.results !== null && hasManyClasses(store.results))
  const perClass = computed(() => wantsPerClass.value && offersPerClass.value)
  const { decimals, percent, sd, best, second, significance, order, datasetOrder } = defaults
  const style = reactive({
    ...{ decimals, percent, sd, best, second, significance, order, datasetOrder },
    transpose: defaults.transpose,
  })

  const listOf = (layout: Layout): typeof metrics =>
    layout === 'methods' ? metrics : singleMetrics

  function optionsFor(layout: Layout): TableOptions {
    return {
      ...defaults,
      ...style,
      layout,
      metrics: listOf(layout).value,
      ibaAlpha: ibaAlpha.value,
      averaging: averaging.value,
      perClass: perClass.value && layout === 'methods',
      control: control.value,
    }
  }

  /** Those of the table on the screen. */
  const shown = computed(() => {
    const options = optionsFor(layout.value)
    return layout.value === 'methods' ? options : { ...options, metrics: [options.metrics[0]] }
  })
  const table = computed(() => store.results && buildTables(store.results, shown.value)[0])

  function toggleMetric(id: MetricId, layout: Layout): void {
    const list = listOf(layout)
    const others = list.value.filter((metric) => metric !== id)
    list.value = list.value.includes(id) ? others : [...others, id]
  }

  return {
    layout,
    metrics,
    singleMetrics,
    ibaAlpha,
    averaging,
    wantsPerClass,
    offersPerClass,
    perClass,
    style,
    control,
    shown,
    table,
    optionsFor,
    toggleMetric,
  }
})
