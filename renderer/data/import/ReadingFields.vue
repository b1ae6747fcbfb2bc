<!-- The options that turn a file into a table: those that its format has, or all if it failed. -->
<script setup lang="ts">
import { computed, ref, useId, watch } from 'vue'
import type { ReadOptions } from '#core/data/options'
import TextField from '../../components/TextField.vue'
import { joinWords, splitWords, without, withReading, type ReadingOption } from './choices'
import DetectedField from './DetectedField.vue'
import type { ImportSession } from './session'

const LISTED = ['encoding', 'sheet', 'separator', 'header', 'decimal'] as const

const { session } = defineProps<{ session: ImportSession }>()
const skipId = useId()

const reading = computed(() => session.table?.summary.reading)
const sheets = computed(() => {
  const { preview } = session
  return (preview?.error === null ? preview.summary.reading.sheets : preview?.sheets) ?? []
})
const listed = computed(() =>
  LISTED.filter((name) => applies(name) && (name !== 'sheet' || sheets.value.length > 0)),
)

const hasSpellings = computed(() => {
  const { notes = [], doubts = [] } = session.table?.summary ?? {}
  const isAbout = ({ code }: { code: string }): boolean =>
    code === 'spellings-merged' || code === 'letter-case-unclear'
  return session.options.spellings !== undefined || [...notes, ...doubts].some(isAbout)
})

function applies(name: Exclude<ReadingOption, 'spellings'>): boolean {
  return !reading.value || (reading.value[name] ?? session.options[name]) !== undefined
}

function choose(name: ReadingOption, value: ReadOptions[ReadingOption]): void {
  session.change((options) => withReading(options, name, value, reading.value))
}

function typeSkip(event: Event): void {
  const { value, valueAsNumber, validity } = event.target as HTMLInputElement
  if (validity.valid) choose('skip', value === '' ? undefined : valueAsNumber)
}

// The text is kept apart from its words, so that a comma is not removed as it is typed.
const missingText = ref('')
watch(
  () => joinWords(session.options.missing ?? []),
  (text) => {
    if (text !== joinWords(splitWords(missingText.value))) missingText.value = text
  },
  { immediate: true },
)

function typeMissing(text: string): void {
  missingText.value = text
  const missing = splitWords(text)
  session.change((options) => without({ ...options, missing }, missing.length ? [] : ['missing']))
}
</script>

<template>
  <div class="fields" role="group" aria-label="How the file is read">
    <DetectedField
      v-for="name in listed"
      :key="name"
      :option="name"
      :options="session.options"
      :sheets="sheets"
      :detected="session.previewed[name] === undefined ? reading?.[name] : undefined"
      @choose="choose(name, $event)"
    />
    <div v-if="applies('skip')" class="field">
      <label :for="skipId" class="field-label">Lines to skip</label>
      <input
        :id="skipId"
        type="number"
        min="0"
        max="1000000"
        :placeholder="reading?.skip === undefined ? 'Detect' : `Detected: ${reading.skip}`"
        :value="session.options.skip"
        @input="typeSkip"
      />
    </div>
    <DetectedField
      v-if="hasSpellings"
      option="spellings"
      :options="session.options"
      @choose="choose('spellings', $event)"
    />
    <TextField
      label="Also read as missing"
      placeholder="For example: -999, none"
      :model-value="missingText"
      @update:model-value="typeMissing"
    />
  </div>
</template>

<style scoped>
.fields {
  display: grid;
  grid-auto-columns: minmax(0, 200px);
  grid-auto-flow: column;
  gap: 10px;
}
input:invalid {
  border-color: var(--danger);
  outline-color: var(--danger);
}
</style>
