<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, ref } from 'vue'
import type { DatasetEntry } from '#core/api/library-types'
import { toOutcome } from '#core/base/errors'
import { counted } from '#core/base/text'
import ModalDialog from '../components/ModalDialog.vue'
import TextField from '../components/TextField.vue'
import { useDatasets } from './datasets'

const { entries } = defineProps<{ entries: DatasetEntry[] }>()
const emit = defineEmits<{ close: [] }>()
const datasets = useDatasets()

const names = ref(entries.map(({ id, name }) => ({ id, name })))
const hasBlank = computed(() => names.value.some(({ name }) => name.trim() === ''))
const problem = ref<string>()

async function submit(): Promise<void> {
  const outcome = await toOutcome(() => datasets.rename(names.value))
  if (outcome.ok) emit('close')
  else problem.value = outcome.problem.message
}
</script>

<template>
  <ModalDialog
    :title="`Rename ${counted(entries.length, 'data set')}`"
    @submit="submit"
    @cancel="emit('close')"
  >
    <p class="muted">New results use the new names. Earlier results and the files keep theirs.</p>
    <div class="names">
      <TextField
        v-for="(own, at) in names"
        :key="own.id"
        v-model="own.name"
        :label="`New name of ${entries[at].name}`"
      />
    </div>
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <template #actions>
      <NButton @click="emit('close')">Cancel</NButton>
      <NButton type="primary" attr-type="submit" :disabled="hasBlank">Rename</NButton>
    </template>
  </ModalDialog>
</template>

<style scoped>
.names {
  display: grid;
  gap: 8px;
  max-height: 50vh;
  overflow-y: auto;
}
</style>
