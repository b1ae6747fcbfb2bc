<script setup lang="ts">
import { NButton, NButtonGroup } from 'naive-ui'
import { computed, defineAsyncComponent, ref } from 'vue'
import { whyNoLens } from '#core/experiment/lens/lens'
import EmptyState from '../components/EmptyState.vue'
import PageHeader from '../components/PageHeader.vue'
import { useNavigation } from '../stores/navigation'
import OwnTable from './compare/OwnTable.vue'
import ExperimentHistory from './ExperimentHistory.vue'
import ExperimentStatus from './ExperimentStatus.vue'
import LensBanner from './LensBanner.vue'
import OriginBanner from './OriginBanner.vue'
import OwnMethodDialog from './OwnMethodDialog.vue'
import { PANELS } from './panels'
import { useResults } from './results-store'
import ResultTabs from './ResultTabs.vue'
import { useSelection } from './selection/selection-store'
import SourceChanges from './SourceChanges.vue'

const EXPORT_DIALOGS = {
  table: defineAsyncComponent(() => import('./export/TableExportDialog.vue')),
  paper: defineAsyncComponent(() => import('./paper/PaperDialog.vue')),
}

const addsOwnMethod = ref(false)
const navigation = useNavigation()
const store = useResults()
const selection = useSelection()
const panel = computed(() => PANELS[navigation.resultTab])
</script>

<template>
  <div class="page">
    <PageHeader title="Results" :subtitle="store.results?.entry.name">
      <template v-if="store.results">
        <NButton
          size="small"
          ghost
          :type="store.lens.swapPositive ? 'primary' : 'default'"
          :aria-pressed="store.lens.swapPositive === true"
          :disabled="whyNoLens(store.results) !== null"
          :title="whyNoLens(store.results) ?? 'Show the other class as positive, with no training'"
          @click="store.lens = { ...store.lens, swapPositive: !store.lens.swapPositive }"
          >Swap positive class</NButton
        >
        <NButton size="small" @click="addsOwnMethod = true">Add your own method…</NButton>
        <span class="muted">Export</span>
        <NButtonGroup size="small">
          <NButton aria-label="Export a table" @click="navigation.startExport('table')"
            >Table…</NButton
          >
          <NButton aria-label="Export a figure" @click="navigation.startExport('figure')"
            >Figure…</NButton
          >
          <NButton aria-label="Export a paper" @click="navigation.startExport('paper')"
            >Paper…</NButton
          >
        </NButtonGroup>
      </template>
    </PageHeader>
    <OwnMethodDialog
      v-if="addsOwnMethod && store.asRun"
      :results="store.asRun"
      @close="addsOwnMethod = false"
    />
    <component
      :is="EXPORT_DIALOGS[navigation.exporting]"
      v-if="navigation.exporting && store.results"
      :results="store.results"
      @close="navigation.exporting = null"
    />

    <EmptyState v-if="store.history?.length === 0" title="No results yet">
      <p>
        Run an experiment, and its table and convergence charts fill in here. The built-in
        focal-study preset runs on the example data sets, with no file needed.
      </p>
      <template #actions>
        <NButton type="primary" @click="navigation.go('experiments')">Set up an experiment</NButton>
        <OwnTable size="medium" />
      </template>
    </EmptyState>

    <div v-else-if="store.history" class="body">
      <ExperimentHistory :entries="store.history" />
      <div v-if="store.results" :key="store.results.entry.id" class="experiment">
        <ExperimentStatus :entry="store.results.entry" />
        <SourceChanges :experiment="store.results.entry.id" />
        <OriginBanner :results="store.results" />
        <LensBanner
          v-if="store.results.lens"
          :lens="store.results.lens"
          :applies-here="panel.showsSelection || navigation.resultTab === 'Threshold'"
          @reset="store.lens = {}"
        />
        <ResultTabs>
          <component
            :is="panel.component"
            :results="panel.showsSelection ? selection.results : store.asRun"
          />
        </ResultTabs>
      </div>
    </div>
  </div>
</template>

<style scoped>
.body {
  display: grid;
  flex: 1;
  grid-template-columns: clamp(190px, 15vw, 280px) minmax(0, 1fr);
  min-height: 0;
}
.experiment {
  display: flex;
  flex-direction: column;
  min-height: 0;
  background: var(--surface);
}
</style>
