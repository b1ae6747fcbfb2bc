<script setup lang="ts">
import { NButton } from 'naive-ui'
import { useDraft } from './draft'
import { usePresets } from './presets'

const presets = usePresets()
const draft = useDraft()
</script>

<template>
  <section class="heading" aria-label="Preset">
    <div class="panel-title">
      <h2 class="clipped">{{ draft.preset.name }}</h2>
      <span v-if="draft.source?.builtIn" class="tag">built in</span>
      <span v-if="draft.isEdited" class="tag warning">not saved</span>
      <span v-if="draft.conflicts.length > 0" class="tag warning">differs from Data</span>
      <span class="push-right" />
      <template v-if="draft.isOwn">
        <NButton size="small" quaternary @click="presets.remove()">Delete…</NButton>
        <NButton size="small" quaternary @click="presets.rename()">Rename…</NButton>
      </template>
      <NButton v-if="draft.source" size="small" quaternary @click="presets.duplicate()">
        Duplicate
      </NButton>
      <NButton size="small" quaternary @click="presets.exportFile()">Export…</NButton>
    </div>
    <textarea
      v-model="draft.preset.description"
      aria-label="Description"
      placeholder="Add a description"
    />
  </section>
</template>

<style scoped>
.heading {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 2px;
}
h2 {
  font-size: 16px;
}
textarea {
  max-height: 90px;
  margin-inline: -6px;
  padding: 3px 6px;
  border: 0;
  border-radius: 5px;
  background: none;
  color: var(--text-muted);
  font: inherit;
  field-sizing: content;
  resize: none;
}
textarea:hover,
textarea:focus {
  background: var(--field);
}
</style>
