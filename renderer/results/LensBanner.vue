<!-- Stays above every tab while the results are not shown as they were run. -->
<script setup lang="ts">
import { NButton } from 'naive-ui'
import type { Lens } from '#core/experiment/results/types'
import { lensSentences, lensTitle } from '#core/report/wording/lens'

defineProps<{ lens: Lens; appliesHere: boolean }>()
defineEmits<{ reset: [] }>()
</script>

<template>
  <div class="banner" role="status" aria-label="Altered view">
    <p :title="lensSentences(lens).join(' ')">
      <strong>{{ lensTitle(lens) }}.</strong>
      {{ appliesHere ? 'Exports say so.' : 'This tab shows the experiment as it was run.' }}
    </p>
    <NButton size="tiny" @click="$emit('reset')">Show as run</NButton>
  </div>
</template>

<style scoped>
.banner {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: space-between;
  gap: 12px;
  padding: 4px 16px;
  background: var(--warning-soft);
}
</style>
