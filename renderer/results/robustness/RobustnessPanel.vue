<script setup lang="ts">
import { computed, ref } from 'vue'
import type { ExperimentResults } from '#core/experiment/results/types'
import { lensSuffix } from '#core/report/wording/lens'
import { figureOfResults } from '#core/report/figures/catalogue'
import { robustnessOf } from '#core/report/robustness/rank-table'
import SaveFigure from '../../charts/SaveFigure.vue'
import ChoiceField from '../../components/ChoiceField.vue'
import NoteList from '../../components/NoteList.vue'
import SaveTable from '../export/SaveTable.vue'
import AlphaSlider from '../table/AlphaSlider.vue'
import AveragingChoice from '../table/AveragingChoice.vue'
import { useTable } from '../table/table-store'
import AlphaChart from './AlphaChart.vue'
import RankTable from './RankTable.vue'

const props = defineProps<{ results: ExperimentResults }>()
const table = useTable()
const dataset = ref<number>()
const scopes = computed(() => [
  { value: undefined, label: 'Mean over all data sets' },
  ...props.results.datasets.map(({ name }, value) => ({ value, label: name })),
])
const options = computed(() => ({
  datasets: dataset.value === undefined ? null : [dataset.value],
  averaging: table.averaging,
}))
const robustnessAt = computed(() => robustnessOf(props.results, options.value))
const robustness = computed(() => robustnessAt.value(table.ibaAlpha))

const chart = computed(() =>
  figureOfResults(props.results, {
    kind: 'iba-alpha',
    datasets: options.value.datasets ?? undefined,
    averaging: table.averaging,
    ibaAlpha: table.ibaAlpha,
  }),
)
</script>

<template>
  <div class="tab-options">
    <ChoiceField
      v-if="results.datasets.length > 1"
      v-model="dataset"
      class="scope"
      label="Data set"
      hides-label
      :choices="scopes"
    />
    <AveragingChoice />
    <AlphaSlider />
  </div>
  <div class="tab-body" role="region" aria-label="Robustness" tabindex="0">
    <p class="conclusion">{{ robustness.verdict }}</p>
    <section class="lines">
      <div class="panel-title">
        <strong>IBA against α</strong>
        <SaveFigure class="push-right" :figure="chart.figure" />
      </div>
      <template v-if="chart.figure">
        <AlphaChart :figure="chart.figure" @pick="table.ibaAlpha = $event" />
        <p class="field-note">{{ chart.figure.caption }} Click or drag on the chart to set α.</p>
        <NoteList :notes="chart.figure.notes" />
      </template>
      <p v-else class="muted">{{ chart.obstacle }}</p>
    </section>
    <section class="ranks">
      <RankTable :table="robustness.table" :told="robustness.verdict" />
      <SaveTable
        :name="`${results.entry.name}-robustness${lensSuffix(results.lens)}`"
        :table-for="() => robustness.table"
      />
    </section>
  </div>
</template>

<style scoped>
.scope {
  width: 200px;
}
.tab-body {
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  gap: 8px 20px;
  overflow-wrap: anywhere;
}
.conclusion {
  flex-basis: 100%;
}
section {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  min-width: 0;
}
.lines {
  flex: 1 1 340px;
}
.ranks {
  flex: 1 1 490px;
}
</style>
