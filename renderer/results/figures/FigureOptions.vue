<!-- The kind of figure, and the choices that it reads. The slot ends the first row. -->
<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, ref } from 'vue'
import { methodLabel } from '#core/experiment/results/lookup'
import type { ExperimentResults } from '#core/experiment/results/types'
import { METRICS } from '#core/metrics/catalogue'
import { FIGURE_KINDS } from '#core/report/figures/catalogue'
import type { FigureKind } from '#core/report/figures/kind'
import ChoiceField from '../../components/ChoiceField.vue'
import AlphaField from '../AlphaField.vue'
import AveragingField from '../AveragingField.vue'
import { useConvergence, VIEW_CHOICES } from '../convergence/convergence-store'
import CheckList from './CheckList.vue'
import { useFigures } from './figures-store'

const KINDS = FIGURE_KINDS.map((kind) => ({ value: kind, label: kind.label }))
const METRIC_CHOICES = METRICS.map(({ id, label }) => ({ value: id, label }))

const props = defineProps<{ results: ExperimentResults; isAvailable: boolean }>()
const store = useFigures()
const convergence = useConvergence()
const listsMethods = ref(false)
const wantsSeveral = ref(false)

const offers = (choice: FigureKind['choices'][number]): boolean =>
  props.isAvailable && store.kind.choices.includes(choice)

const methodNames = computed(() =>
  props.results.preset.methods.map((_, method) => methodLabel(props.results, method)),
)
const methods = computed(() => store.methods ?? [...methodNames.value.keys()])
const datasetNames = computed(() => props.results.datasets.map(({ name }) => name))

type DatasetChoice = number | 'automatic' | 'several'
const datasetChoices = computed((): { value: DatasetChoice; label: string }[] => [
  { value: 'automatic', label: store.isRanking ? 'All' : 'Automatic' },
  ...(store.isRanking ? [] : datasetNames.value.map((label, value) => ({ value, label }))),
  { value: 'several', label: 'Choose several…' },
])
const datasetChoice = computed<DatasetChoice>({
  get() {
    if (!store.datasets) return 'automatic'
    const isList = wantsSeveral.value || store.isRanking || store.datasets.length > 1
    return isList ? 'several' : store.datasets[0]
  },
  set(choice) {
    wantsSeveral.value = choice === 'several'
    if (choice !== 'several') store.datasets = choice === 'automatic' ? undefined : [choice]
    else store.datasets ??= store.isRanking ? [...datasetNames.value.keys()] : [0]
  },
})
</script>

<template>
  <div class="options">
    <div class="choices">
      <ChoiceField v-model="store.kind" class="kind" label="Figure" :choices="KINDS" />
      <ChoiceField
        v-if="offers('datasets') && datasetNames.length > 1"
        v-model="datasetChoice"
        label="Data sets"
        :choices="datasetChoices"
      />
      <ChoiceField
        v-if="offers('view')"
        v-model="convergence.view"
        label="View"
        :choices="VIEW_CHOICES"
      />
      <ChoiceField
        v-if="offers('parameter') && store.sweeps.length > 1"
        v-model="store.parameter"
        label="Parameter"
        :choices="store.sweeps.map(({ id, label }) => ({ value: id, label }))"
      />
      <ChoiceField
        v-if="offers('class') && store.classes.length > 0"
        v-model="store.classLabel"
        label="Class against the rest"
        :choices="[
          { value: undefined, label: 'The smallest' },
          ...store.classes.map((label) => ({ value: label, label })),
        ]"
      />
      <ChoiceField
        v-if="offers('metric')"
        v-model="store.metric"
        label="Metric"
        :choices="METRIC_CHOICES"
      />
      <AveragingField v-if="offers('averaging')" />
      <AlphaField v-if="offers('ibaAlpha') && (store.metric === 'iba' || !offers('metric'))" />
      <NButton
        v-if="offers('methods') && methodNames.length > 1"
        size="small"
        ghost
        :aria-expanded="listsMethods"
        :type="listsMethods ? 'primary' : 'default'"
        @click="listsMethods = !listsMethods"
      >
        Methods ({{ methods.length }} of {{ methodNames.length }})
      </NButton>
    </div>
    <slot />
    <CheckList
      v-if="offers('datasets') && store.datasets && datasetChoice === 'several'"
      :model-value="store.datasets"
      label="Data sets shown"
      :names="datasetNames"
      @update:model-value="((wantsSeveral = true), (store.datasets = $event))"
    />
    <CheckList
      v-if="offers('methods') && listsMethods"
      :model-value="methods"
      label="Methods shown"
      :names="methodNames"
      @update:model-value="store.methods = $event.length < methodNames.length ? $event : undefined"
    />
  </div>
</template>

<style scoped>
.options,
.choices {
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  gap: 8px;
}
.options {
  flex: none;
  padding: 10px 16px;
}
.choices {
  flex: 1;
}
.choices > .field {
  width: 132px;
}
.choices > .kind {
  width: 216px;
}
</style>
