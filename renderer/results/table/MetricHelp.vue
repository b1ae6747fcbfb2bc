<!-- Explains a metric while the pointer or the keyboard's focus is on what the slot holds. -->
<script setup lang="ts">
import { computed } from 'vue'
import { metricById, type MetricId } from '#core/metrics/catalogue'
import HoverHelp from '../../components/HoverHelp.vue'
import { useResults } from '../results-store'

const DIRECTIONS = { higher: 'Higher is better.', lower: 'Lower is better.' }

const props = defineProps<{ metric: MetricId }>()
const about = computed(() => metricById(props.metric))
const store = useResults()
const classCounts = computed(
  () => store.results?.datasets.map(({ summary }) => summary.classes.length) ?? [],
)
</script>

<template>
  <!-- Below, since the options of the table are above. -->
  <HoverHelp placement="bottom">
    <slot />
    <template #help>
      <template v-if="classCounts.includes(2)">
        <p>
          <strong>{{ about.label }}</strong> = {{ about.formula }}
        </p>
        <p class="muted">{{ about.help }}</p>
      </template>
      <p v-if="classCounts.some((count) => count > 2)">
        With more than two classes, <strong>{{ about.label }}</strong> =
        {{ about.manyClassFormula }}
      </p>
      <p v-if="about.direction !== 'none'" class="muted">{{ DIRECTIONS[about.direction] }}</p>
    </template>
  </HoverHelp>
</template>
