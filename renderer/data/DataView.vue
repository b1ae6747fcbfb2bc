<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, defineAsyncComponent } from 'vue'
import { counted } from '#core/base/text'
import EmptyState from '../components/EmptyState.vue'
import PageHeader from '../components/PageHeader.vue'
import DatasetPanel from './DatasetPanel.vue'
import { useDatasets } from './datasets'
import DatasetTable from './DatasetTable.vue'
import ReadingProgress from './ReadingProgress.vue'
import RenameDialog from './RenameDialog.vue'
import TickedActions from './TickedActions.vue'

const DifficultyOverview = defineAsyncComponent(() => import('./profile/DifficultyOverview.vue'))

const datasets = useDatasets()

const subtitle = computed(() =>
  datasets.entries.length > 0 ? counted(datasets.entries.length, 'data set') : '',
)
</script>

<template>
  <div class="page">
    <PageHeader title="Data" :subtitle="subtitle">
      <ReadingProgress v-if="datasets.isReading" class="progress" />
      <NButton quaternary @click="datasets.addExamples()">Add examples</NButton>
      <NButton @click="datasets.pick('folder')">Open folder…</NButton>
      <NButton @click="datasets.pick('files')">Open files…</NButton>
    </PageHeader>
    <div v-if="datasets.selected" class="body">
      <div class="panel list">
        <TickedActions />
        <DatasetTable />
      </div>
      <DifficultyOverview v-if="datasets.showsOverview" :entries="datasets.ticked" />
      <DatasetPanel v-else :key="datasets.selected.id" :entry="datasets.selected" />
    </div>
    <EmptyState v-else-if="datasets.isLoaded" title="Start with a data set">
      <p>
        Open KEEL, ARFF, UCI, CSV, Excel or LIBSVM files, as they are or in a zip or gzip archive.
        You can also drop files or folders anywhere on this window.
      </p>
      <p>No file to hand? The examples are a few synthetic data sets and one real one.</p>
      <template #actions>
        <NButton type="primary" @click="datasets.pick('files')">Open files…</NButton>
        <NButton @click="datasets.addExamples()">Try the examples</NButton>
      </template>
    </EmptyState>
    <RenameDialog
      v-if="datasets.renaming"
      :entries="datasets.renaming"
      @close="datasets.renaming = null"
    />
  </div>
</template>

<style scoped>
.body {
  display: grid;
  flex: 1;
  grid-template: fit-content(40%) minmax(0, 1fr) / minmax(0, 1fr);
  gap: 14px;
  min-height: 0;
  padding: 16px 20px;
}
.progress {
  max-width: 34vw;
}
.list {
  display: flex;
  flex-direction: column;
  gap: 8px;
  min-height: 0;
  padding-block: 10px 12px;
}
@media (height < 700px) {
  .body {
    grid-template-rows: fit-content(36%) minmax(0, 1fr);
    gap: 8px;
    padding-block: 8px;
  }
}
</style>
