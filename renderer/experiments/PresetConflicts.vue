<!-- Asks whose choices hold, where the preset reads an open file otherwise than Data does. -->
<script setup lang="ts">
import { NButton } from 'naive-ui'
import { WINDOW } from '#core/base/voice'
import type { ReadOptions } from '#core/data/options'
import { wordOptions } from '#core/report/wording/choices'
import { useDraft } from './draft'

const draft = useDraft()

function worded(options: ReadOptions, keys: (keyof ReadOptions)[]): string {
  return wordOptions(options, WINDOW, keys) || 'no such choice'
}
</script>

<template>
  <div class="conflicts" role="group" aria-label="The preset differs from Data">
    <p v-for="({ entry, options, keys }, index) in draft.conflicts" :key="index">
      <strong>{{ entry.name }}</strong> is open with other choices. The preset has
      {{ worded(options, keys) }}, and Data has {{ worded(entry.options, keys) }}.
    </p>
    <div class="answers">
      <NButton
        size="tiny"
        type="primary"
        :disabled="draft.isOpening"
        @click="draft.openOwn('data')"
      >
        Change the preset to match Data
      </NButton>
      <NButton size="tiny" :disabled="draft.isOpening" @click="draft.openOwn('preset')">
        Open a second copy with the preset's choices
      </NButton>
    </div>
  </div>
</template>

<style scoped>
.conflicts {
  padding: 8px 10px;
  border-radius: var(--radius);
  background: var(--accent-soft);
  overflow-wrap: anywhere;
}
.answers {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}
</style>
