<script setup lang="ts">
import { NButton } from 'naive-ui'
import { ref } from 'vue'
import { METRICS } from '#core/metrics/catalogue'
import { LAYOUTS } from '#core/report/tables/table-options'
import ChoiceField from '../../components/ChoiceField.vue'
import AlphaSlider from './AlphaSlider.vue'
import AveragingChoice from './AveragingChoice.vue'
import MetricChoices from './MetricChoices.vue'
import { useTable, type ShownLayout } from './table-store'

const SHOWN_LAYOUTS: ShownLayout[] = ['methods', 'datasets', 'summary']
const LAYOUT_CHOICES = SHOWN_LAYOUTS.map((value) => ({ value, label: LAYOUTS[value].label }))
const METRIC_CHOICES = METRICS.map(({ id, label }) => ({ value: id, label }))

const store = useTable()
const metricsAreShown = ref(false)
</script>

<template>
  <div class="tab-options">
    <ChoiceField v-model="store.layout" label="Layout" hides-label :choices="LAYOUT_CHOICES" />
    <NButton
      v-if="store.layout === 'methods'"
      size="small"
      :aria-expanded="metricsAreShown"
      :type="metricsAreShown ? 'primary' : 'default'"
      ghost
      @click="metricsAreShown = !metricsAreShown"
    >
      Metrics ({{ store.metrics.length }} of {{ METRICS.length }})
    </NButton>
    <ChoiceField
      v-if="store.layout === 'datasets'"
      class="metric"
      :model-value="store.singleMetrics[0]"
      label="Metric"
      hides-label
      :choices="METRIC_CHOICES"
      @update:model-value="store.singleMetrics = [$event]"
    />
    <template v-if="store.layout !== 'summary'">
      <AveragingChoice />
      <label
        v-if="store.offersPerClass && store.layout === 'methods'"
        class="check-label"
        title="Adds each class against the rest"
      >
        <input v-model="store.wantsPerClass" type="checkbox" /> Per class
      </label>
      <AlphaSlider v-if="store.shown.metrics.includes('iba')" class="slider" />
    </template>
    <MetricChoices v-if="metricsAreShown && store.layout === 'methods'" layout="methods" />
  </div>
</template>

<style scoped>
.tab-options {
  max-width: 1060px;
}
.metric {
  width: 130px;
}
.slider {
  flex: 1 1 320px;
  justify-content: end;
  min-width: 0;
}
label {
  white-space: nowrap;
}
</style>
