<script setup lang="ts">
import { counted } from '#core/base/text'
import type { Outcomes } from '#core/data/roles/roles'

defineProps<{ outcomes: Outcomes }>()
</script>

<template>
  <span
    v-if="outcomes.doubts.length > 0"
    class="tag asking"
    title="Nothing can be run on this data set until its questions are answered"
  >
    {{ counted(outcomes.doubts.length, 'question') }}
  </span>
</template>

<style scoped>
.asking {
  background: var(--accent);
  color: var(--surface);
}
</style>
