<script setup lang="ts">
import { computed } from 'vue'
import { counted, listed } from '#core/base/text'
import type { ScoresPreview } from '#core/report/model/preview'
import { formatNumber } from '#core/report/tables/table'
import NoteList from '../components/NoteList.vue'

const SCORE_DECIMALS = 4

const { preview } = defineProps<{ preview: ScoresPreview }>()
const summary = computed(() => {
  const { counts, firstRows } = preview
  const rows = counts.reduce((total, { count }) => total + count, 0)
  const predicted = listed(counts.map(({ label, count }) => `${count} as ${label}`))
  const shown = rows > firstRows.length ? ` The first ${firstRows.length} are shown.` : ''
  return `Scored ${counted(rows, 'row')}: ${predicted}.${shown}`
})
</script>

<template>
  <p role="status">{{ summary }}</p>
  <NoteList :notes="preview.notes" tabindex="0" />
  <div class="scrolling-table" role="region" aria-label="The first rows" tabindex="0">
    <table class="journal-table" aria-label="Predictions">
      <thead>
        <tr>
          <th scope="col" class="text">row</th>
          <th scope="col" class="text">predicted</th>
          <th v-for="heading in preview.headings" :key="heading" scope="col">{{ heading }}</th>
          <th v-for="heading in preview.carriedHeadings" :key="heading" scope="col" class="text">
            {{ heading }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ predicted, scores, carried }, row) in preview.firstRows" :key="row">
          <th scope="row">{{ row + 1 }}</th>
          <td class="text">{{ predicted }}</td>
          <td v-for="(score, at) in scores" :key="at">{{ formatNumber(score, SCORE_DECIMALS) }}</td>
          <td v-for="(cell, at) in carried" :key="`carried ${at}`" class="text">{{ cell }}</td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.cautions {
  flex: none;
  max-height: 30%;
  overflow-y: auto;
}
</style>
