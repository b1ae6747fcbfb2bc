<script setup lang="ts">
import { NButton } from 'naive-ui'
import { ref, watch } from 'vue'
import type { DatasetEntry } from '#core/api/library-types'
import type { Step } from '#core/experiment/preset/types'
import { call } from '../../bridge'
import { attempt } from '../../stores/problems'

const FORMATS = [
  { extension: 'csv', label: 'CSV' },
  { extension: 'dat', label: 'KEEL' },
  { extension: 'arff', label: 'ARFF' },
] as const
type Extension = (typeof FORMATS)[number]['extension']

const props = defineProps<{ entry: DatasetEntry; samplers: Step[] }>()
const saving = ref<Extension>()
const savedPath = ref<string>()
watch(props, () => (savedPath.value = undefined))

async function save(extension: Extension): Promise<void> {
  const { entry, samplers } = props
  const suggestedName = [entry.name, ...samplers.map(({ id }) => id)].join('-')
  const request = { id: entry.id, samplers, suggestedName, extension }
  saving.value = extension
  savedPath.value = (await attempt(() => call('datasets.saveResampled', request)))?.path
  saving.value = undefined
}
</script>

<template>
  <div class="save" role="group" aria-label="Save the resampled rows">
    <span class="field-note">Save as</span>
    <NButton
      v-for="{ extension, label } in FORMATS"
      :key="extension"
      size="small"
      :loading="saving === extension"
      :disabled="saving !== undefined"
      @click="save(extension)"
    >
      {{ label }}
    </NButton>
  </div>
  <p class="field-note" role="status">
    <template v-if="savedPath">Saved {{ savedPath }}.</template>
    For training only: testing on resampled rows inflates every metric.
  </p>
</template>

<style scoped>
.save {
  display: flex;
  gap: 6px;
  align-items: center;
}
p {
  margin: 0;
  overflow-wrap: anywhere;
}
</style>
