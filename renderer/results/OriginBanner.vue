<!-- Stays above every tab: how the results were validated, and their cautions. -->
<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '#core/base/text'
import { WINDOW } from '#core/base/voice'
import type { ExperimentResults } from '#core/experiment/results/types'
import { cautionParagraphs, originLine, originsOf } from '#core/report/origin'
import { wordFinding } from '#core/report/wording/findings'

const { results } = defineProps<{ results: ExperimentResults }>()
const origins = computed(() => originsOf(results))
const line = computed(() => originLine(origins.value))
const cautioned = computed(() => origins.value.filter(({ cautions }) => cautions.length > 0))
const summary = computed(() =>
  cautioned.value.length === 1
    ? cautionParagraphs(cautioned.value)[0]
    : `Cautions for ${counted(cautioned.value.length, 'data set')}: ${cautioned.value.map(({ dataset }) => dataset).join(', ')}`,
)
</script>

<template>
  <p class="origin muted" :title="line">{{ line }}</p>
  <details v-if="cautioned.length > 0" aria-label="Cautions">
    <summary>{{ summary }}</summary>
    <ul tabindex="0">
      <li v-for="{ dataset, cautions } in cautioned" :key="dataset">
        <strong>{{ dataset }}:</strong>
        {{ cautions.map((caution) => wordFinding(caution, WINDOW)).join(' ') }}
      </li>
    </ul>
  </details>
</template>

<style scoped>
.origin,
details {
  flex: none;
  padding: 3px 16px;
  font-size: 12px;
}
.origin,
summary {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
details {
  background: var(--warning-soft);
}
summary {
  cursor: pointer;
}
ul {
  max-height: 25vh;
  margin: 4px 0;
  padding-left: 14px;
  overflow-y: auto;
  overflow-wrap: anywhere;
}
</style>
