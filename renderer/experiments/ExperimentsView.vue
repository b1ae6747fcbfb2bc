<script setup lang="ts">
import { NButton } from 'naive-ui'
import PageHeader from '../components/PageHeader.vue'
import DatasetPicker from './DatasetPicker.vue'
import { useDraft } from './draft'
import MethodList from './MethodList.vue'
import NameDialog from './NameDialog.vue'
import PresetHeading from './PresetHeading.vue'
import PresetList from './PresetList.vue'
import { usePresets } from './presets'
import RunBar from './RunBar.vue'
import ValidationForm from './ValidationForm.vue'

const presets = usePresets()
const draft = useDraft()
</script>

<template>
  <div class="page">
    <PageHeader title="Experiments">
      <NButton @click="presets.importFile()">Import preset…</NButton>
      <NButton @click="presets.create()">New preset</NButton>
    </PageHeader>
    <div class="body">
      <PresetList class="presets" />
      <div :key="draft.generation" class="forms">
        <PresetHeading class="wide" />
        <div class="side">
          <DatasetPicker />
          <ValidationForm />
        </div>
        <MethodList v-model="draft.preset.methods" />
      </div>
      <RunBar />
    </div>
    <NameDialog
      v-if="presets.nameRequest"
      :request="presets.nameRequest"
      @close="presets.nameRequest = null"
    />
  </div>
</template>

<style scoped>
.body {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) auto / 208px minmax(0, 1fr);
  min-height: 0;
}
.presets {
  grid-row: 1 / -1;
}
.forms {
  display: grid;
  grid-template-columns: 296px minmax(0, 860px);
  place-content: start;
  align-items: start;
  gap: 10px 14px;
  padding: 14px 20px 16px;
  overflow-y: auto;
}
.wide {
  grid-column: 1 / -1;
}
.side {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 14px;
}
@media (width < 1100px) {
  .forms {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
