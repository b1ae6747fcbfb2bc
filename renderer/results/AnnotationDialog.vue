<script setup lang="ts">
import { NButton } from 'naive-ui'
import { ref, useId } from 'vue'
import { toOutcome } from '#core/base/errors'
import type { ExperimentEntry } from '#core/experiment/results/types'
import ModalDialog from '../components/ModalDialog.vue'
import TextField from '../components/TextField.vue'
import { useResults } from './results-store'

const props = defineProps<{ entry: ExperimentEntry }>()
const emit = defineEmits<{ close: [] }>()
const store = useResults()
const noteId = useId()
const name = ref(props.entry.name)
const note = ref(props.entry.note ?? '')
const problem = ref<string>()

async function submit(): Promise<void> {
  const outcome = await toOutcome(() => store.annotate(props.entry.id, name.value, note.value))
  if (outcome.ok) emit('close')
  else problem.value = outcome.problem.message
}
</script>

<template>
  <ModalDialog :title="`Experiment #${entry.id}`" @submit="submit" @cancel="emit('close')">
    <TextField v-model="name" label="Name" :problem="problem" />
    <div class="field">
      <label :for="noteId" class="field-label">Note</label>
      <textarea :id="noteId" v-model="note" rows="5" />
      <p class="field-note">The name and the note are also saved in an experiment file.</p>
    </div>
    <template #actions>
      <NButton @click="emit('close')">Cancel</NButton>
      <NButton type="primary" attr-type="submit">Save</NButton>
    </template>
  </ModalDialog>
</template>

<style scoped>
textarea {
  display: block;
  width: 100%;
  padding: 4px 8px;
  border: 1px solid color-mix(in srgb, var(--border), var(--border-strong));
  border-radius: 5px;
  background: var(--field);
  color: inherit;
  font: inherit;
  resize: vertical;
}
</style>
