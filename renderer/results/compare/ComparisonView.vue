<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import type { ComparisonReport } from '#core/report/comparison/comparison'
import type { Figure } from '#core/report/figures/figure'
import InfoButton from '../../components/InfoButton.vue'
import TestTable from './TestTable.vue'

const RankDiagram = defineAsyncComponent(() => import('./RankDiagram.vue'))

/** `name` starts the names of the tables' files. */
defineProps<{ report: ComparisonReport; figure: Figure | null; name: string }>()
</script>

<template>
  <div class="comparison" role="region" aria-label="Comparison" tabindex="0">
    <p class="conclusion">{{ report.verdict }}</p>
    <!-- The diagram shows them itself. -->
    <template v-if="!figure">
      <p v-for="caution in report.cautions" :key="caution" class="cautions">{{ caution }}</p>
    </template>
    <div class="details">
      <p class="muted small">{{ report.conclusion }}</p>
      <InfoButton v-if="report.notes.length > 0" about="these tests">
        <p v-for="note in report.notes" :key="note">{{ note }}</p>
      </InfoButton>
    </div>
    <RankDiagram v-if="figure" :figure="figure" />
    <div class="sections">
      <TestTable
        v-for="section in report.sections"
        :key="section.name"
        :section="section"
        :name="name"
      />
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
.comparison > * {
  max-width: 1028px;
  margin-bottom: 8px;
}
p {
  overflow-wrap: anywhere;
}
.details {
  display: flex;
  align-items: start;
  gap: 4px;
}
.sections {
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  gap: 16px 32px;
}
</style>
