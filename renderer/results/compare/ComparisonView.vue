<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import type { Figure } from '#core/report/figures/figure'
import type { ComparisonReport } from '#core/report/comparison/comparison'

const RankDiagram = defineAsyncComponent(() => import('./RankDiagram.vue'))

defineProps<{ report: ComparisonReport; figure: Figure | null }>()
</script>

<template>
  <div class="comparison" role="region" aria-label="Comparison" tabindex="0">
    <p class="conclusion">{{ report.conclusion }}</p>
    <!-- The diagram shows them itself. -->
    <template v-if="!figure">
      <p v-for="caution in report.cautions" :key="caution" class="cautions">{{ caution }}</p>
    </template>
    <p class="muted small">{{ report.notes.join(' ') }}</p>
    <RankDiagram v-if="figure" :figure="figure" />
    <div class="sections">
      <table v-for="{ title, columns, rows } in report.sections" :key="title" class="journal-table">
        <caption>
          {{
            title
          }}
        </caption>
        <thead>
          <tr>
            <th
              v-for="{ heading, isText } in columns"
              :key="heading"
              scope="col"
              :class="{ text: isText }"
            >
              {{ heading }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(cells, row) in rows" :key="row">
            <td v-for="(cell, at) in cells" :key="at" :class="{ text: columns[at].isText }">
              {{ cell }}
            </td>
          </tr>
        </tbody>
      </table>
    </div>
  </div>
</template>

<style scoped>
.comparison {
  flex: 1;
  min-height: 0;
  padding: 0 16px 16px;
  overflow: auto;
}
p {
  max-width: 1028px;
  margin: 0 0 8px;
  overflow-wrap: anywhere;
}
.sections {
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  gap: 16px 32px;
}
.journal-table {
  width: auto;
}
caption {
  padding: 4px 0;
  font-weight: 600;
  text-align: left;
}
</style>
