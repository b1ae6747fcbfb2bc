<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, shallowRef, watch } from 'vue'
import type { Answers } from '#core/api/calls'
import { toOutcome, type Outcome } from '#core/base/errors'
import type { Figure, FigureFormat, FigureWidth } from '#core/report/figures/figure'
import { call } from '../../bridge'
import ModalDialog from '../../components/ModalDialog.vue'
import NoteList from '../../components/NoteList.vue'
import SegmentedChoice from '../../components/SegmentedChoice.vue'
import { useQuery } from '../../fetching'

const WIDTHS: { value: FigureWidth; label: string; help: string }[] = [
  { value: 'one-column', label: 'One column', help: 'For one column of a two-column page' },
  { value: 'two-column', label: 'Two columns', help: 'For the whole width of a page' },
]
const FORMATS: Record<FigureFormat, string> = { svg: 'SVG', pdf: 'PDF', png: 'PNG (300 dpi)' }

const props = defineProps<{ figure: Figure }>()
defineEmits<{ close: [] }>()
const width = defineModel<FigureWidth>('width', { required: true })
const isGrey = shallowRef(false)
const saving = shallowRef<FigureFormat | null>(null)
const saved = shallowRef<Outcome<Answers['figures.save']> | null>(null)
watch(width, () => (saved.value = null))

const preview = useQuery(
  () => width.value,
  (asked) => call('figures.preview', { figure: props.figure, width: asked }),
  () => props.figure,
)
const notes = computed(
  () => new Set([preview.value, saved.value].flatMap((one) => (one?.ok && one.value?.notes) || [])),
)

async function save(format: FigureFormat): Promise<void> {
  if (saving.value) return
  saving.value = format
  saved.value = null
  const request = { figure: props.figure, width: width.value, format }
  saved.value = await toOutcome(() => call('figures.save', request))
  saving.value = null
}
</script>

<template>
  <ModalDialog title="Save the figure" fills-window @cancel="$emit('close')">
    <div class="options">
      <SegmentedChoice v-model="width" label="Width" :choices="WIDTHS" />
      <label class="check-label"
        ><input v-model="isGrey" type="checkbox" /> Preview in greyscale</label
      >
    </div>
    <div class="desk" role="group" aria-label="Preview" :aria-busy="!preview">
      <p v-if="!preview" class="muted">Drawing…</p>
      <p v-else-if="!preview.ok" class="problem" role="alert">{{ preview.problem.message }}</p>
      <img
        v-else
        :src="preview.value.image"
        alt="The figure as it will print"
        :class="{ grey: isGrey }"
      />
    </div>
    <p class="small">{{ figure.caption }}</p>
    <NoteList :notes="[...notes]" label="Notes on the file" />
    <template #actions>
      <p class="dialog-status" :class="{ problem: saved?.ok === false }" role="status">
        <template v-if="saved?.ok === false">{{ saved.problem.message }}</template>
        <template v-else-if="saved?.value">Saved {{ saved.value.path }}</template>
      </p>
      <NButton @click="$emit('close')">Close</NButton>
      <NButton
        v-for="(label, format) in FORMATS"
        :key="format"
        type="primary"
        :loading="saving === format"
        @click="save(format)"
      >
        Save as {{ label }}
      </NButton>
    </template>
  </ModalDialog>
</template>

<style scoped>
.options {
  display: flex;
  align-items: center;
  gap: 12px;
}
.desk {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  place-items: safe center;
  min-height: 0;
  padding: 12px;
  border-radius: var(--radius);
  background: var(--surface-muted);
}
img {
  box-sizing: content-box;
  max-width: calc(100% - 24px);
  max-height: calc(100% - 24px);
  padding: 12px;
  /* Paper, in either theme. */
  background: white;
  zoom: 1.4;
}
.grey {
  filter: grayscale(1);
}
</style>
