import { defineStore } from 'pinia'
import { computed, reactive, ref, watch } from 'vue'
import { LAYOUTS, SAFE_LABEL } from '#core/report/tables/table-options'
import type { Layout, TableChoice, TableOptions } from '#core/report/tables/table-options'
import { useNavigation } from '../../stores/navigation'
import { useTable } from '../table/table-store'

export type ExportSubject = Layout | NonNullable<TableChoice['instead']>

const isLayout = (subject: ExportSubject): subject is Layout => subject in LAYOUTS

/** What concerns only an export. The rest of the options are the Table tab's. */
export const useTableExport = defineStore('table-export', () => {
  const table = useTable()
  const navigation = useNavigation()
  const subject = ref<ExportSubject>(table.layout)
  /** Null for all. */
  const dataset = ref<number | null>(null)
  const titlesByTable = reactive<Record<string, Pick<TableOptions, 'caption' | 'label'>>>({})
  const key = computed(() => `${navigation.experimentId} ${subject.value} ${dataset.value}`)
  const titles = computed(() => titlesByTable[key.value])

  const atOnce = { immediate: true, flush: 'sync' } as const
  watch(key, () => (titlesByTable[key.value] ??= { caption: '', label: '' }), atOnce)
  watch(
    () => navigation.experimentId,
    () => (dataset.value = null),
    atOnce,
  )
  watch(subject, (chosen) => {
    if (isLayout(chosen) && chosen !== 'pairs') table.layout = chosen
  })

  const layout = computed(() => (isLayout(subject.value) ? subject.value : 'methods'))
  const labelIsSafe = computed(() => SAFE_LABEL.test(titles.value.label))
  const choice = computed((): TableChoice => ({
    instead: isLayout(subject.value) ? undefined : subject.value,
    options: {
      ...table.optionsFor(layout.value),
      datasets: dataset.value === null ? null : [dataset.value],
      caption: titles.value.caption.trim(),
      label: labelIsSafe.value ? titles.value.label : '',
    },
  }))

  function heeds(option: keyof TableOptions): boolean {
    return isLayout(subject.value) && LAYOUTS[subject.value].options.includes(option)
  }

  return { subject, layout, dataset, titles, labelIsSafe, choice, heeds }
})
