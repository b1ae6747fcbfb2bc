<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed } from 'vue'
import { useDatasets } from '../data/datasets'
import DoubtTag from '../data/findings/DoubtTag.vue'
import OriginTag from '../data/OriginTag.vue'
import PartitionsTag from '../data/PartitionsTag.vue'
import { usableUnder } from '../data/usable'
import { formatCount } from '../format'
import { useDraft } from './draft'

const datasets = useDatasets()
const draft = useDraft()

const entries = computed(() => draft.offered)
const ticked = computed({ get: () => draft.ticked, set: draft.tick })
const areAllTicked = computed(() => ticked.value.length === entries.value.length)
const usable = computed(() => usableUnder(draft.preset, entries.value).map(({ id }) => id))

function tickAllOrNone(): void {
  ticked.value = areAllTicked.value ? [] : entries.value.map(({ id }) => id)
}
</script>

<template>
  <section class="panel picker" aria-label="Data sets">
    <div class="panel-title">
      <h2>Data sets</h2>
      <span v-if="draft.isOpening" class="muted">Reading…</span>
      <template v-else-if="entries.length > 0">
        <span class="muted">{{ ticked.length }} of {{ entries.length }}</span>
        <NButton size="small" quaternary class="push-right" @click="tickAllOrNone">
          {{ areAllTicked ? 'Tick none' : 'Tick all' }}
        </NButton>
      </template>
    </div>
    <NButton
      v-if="usable.length > 0 && usable.length < entries.length"
      size="small"
      title="The others do not suit this validation or these methods"
      :disabled="draft.isOpening"
      @click="ticked = usable"
    >
      Tick the {{ usable.length }} that this preset can use
    </NButton>
    <div v-if="entries.length > 0" class="ticks">
      <label v-for="entry in entries" :key="entry.id" :title="entry.path">
        <input
          v-model="ticked"
          type="checkbox"
          :value="entry.id"
          :aria-label="entry.name"
          :disabled="draft.isOpening"
        />
        <span class="clipped">{{ entry.name }}</span>
        <DoubtTag :outcomes="entry.summary" />
        <PartitionsTag :summary="entry.summary" />
        <span v-if="entry.origin === 'file'" class="muted push-right rows"
          >{{ formatCount(entry.summary.rows) }} rows</span
        >
        <OriginTag v-else class="push-right" :entry="entry" />
      </label>
    </div>
    <template v-else>
      <p class="muted">
        None is open yet. The examples are a few synthetic data sets and one real one.
      </p>
      <div class="panel-title">
        <NButton size="small" @click="datasets.pick('files')">Open files…</NButton>
        <NButton size="small" @click="datasets.addExamples()">Try the examples</NButton>
      </div>
    </template>
  </section>
</template>

<style scoped>
.picker {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
  padding-block: 12px;
}
.ticks {
  max-height: 32vh;
  margin-right: -12px;
  padding-right: 12px;
  overflow-y: auto;
}
label {
  display: flex;
  align-items: center;
  gap: 6px;
  padding-block: 3px;
  cursor: pointer;
}
input {
  flex: none;
  margin: 3px;
}
.rows {
  flex: none;
  font-size: 12px;
  font-variant-numeric: tabular-nums;
}
</style>
