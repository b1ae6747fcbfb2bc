<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, useTemplateRef } from 'vue'
import type { DatasetSummary } from '#core/data/summary-types'
import { inControlWords } from '../../control-wording'
import { formatCount } from '../../format'
import { remediesFor, type Remedy } from './remedies'
import type { ImportSession } from './session'

/** Of thousands of columns, hundreds can look like identifiers. */
const MOST_SHOWN = 50

const { session, summary } = defineProps<{ session: ImportSession; summary: DatasetSummary }>()
const area = useTemplateRef('area')

const items = computed(() =>
  summary.advice.map((advice) => ({
    ...advice,
    remedies: remediesFor(advice, summary.reading),
  })),
)
const ignorings = computed(() =>
  items.value
    .filter(({ kind }) => kind === 'identifier' || kind === 'giveaway')
    .flatMap(({ remedies }) => remedies),
)

function apply(remedies: Remedy[]): void {
  session.change((options) => remedies.reduce((next, remedy) => remedy.apply(next), options))
  // The button is about to go, and would take the focus with it.
  area.value?.focus()
}
</script>

<template>
  <fieldset ref="area" tabindex="-1" aria-label="Advice" :disabled="session.areColumnsStale">
    <ul v-if="items.length > 0" class="cautions">
      <li v-for="{ message, remedies } in items.slice(0, MOST_SHOWN)" :key="message">
        <span>{{ inControlWords(message) }}</span>
        <NButton
          v-for="remedy in remedies"
          :key="remedy.label"
          size="tiny"
          @click="apply([remedy])"
        >
          {{ remedy.label }}
        </NButton>
      </li>
      <li v-if="items.length > MOST_SHOWN || ignorings.length > 2">
        <span>
          {{
            items.length > MOST_SHOWN ? `And ${formatCount(items.length - MOST_SHOWN)} more.` : ''
          }}
        </span>
        <NButton v-if="ignorings.length > 0" size="tiny" @click="apply(ignorings)">
          Leave them all out
        </NButton>
      </li>
    </ul>
  </fieldset>
</template>

<style scoped>
fieldset {
  outline: none;
}
fieldset:not(:has(ul)) {
  position: absolute;
}
.cautions {
  max-height: 18vh;
  overflow-y: auto;
}
li {
  display: flex;
  align-items: center;
  gap: 8px;
}
li > span {
  flex: 1;
}
.n-button {
  flex: none;
  background: var(--surface);
}
</style>
