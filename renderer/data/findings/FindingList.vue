<!-- Cautions, warnings or notes: things to read, which need no answer. -->
<script setup lang="ts">
import AlertTriangle from '@vicons/tabler/es/AlertTriangle'
import InfoCircle from '@vicons/tabler/es/InfoCircle'
import type { Finding } from '#core/base/findings/finding'
import { WINDOW } from '#core/base/voice'
import { wordFinding } from '#core/report/wording/findings'

defineProps<{
  kind: 'Cautions' | 'Warnings' | 'Notes'
  /** A string is one that is in words already. */
  findings: (Finding | string)[]
}>()
</script>

<template>
  <ul
    v-if="findings.length > 0"
    :class="['cautions', { notes: kind === 'Notes' }]"
    :aria-label="kind"
  >
    <li v-for="(finding, index) in findings" :key="index">
      <component
        :is="kind === 'Notes' ? InfoCircle : AlertTriangle"
        class="icon"
        aria-hidden="true"
      />
      <span>
        <strong v-if="kind === 'Cautions'">Caution: </strong>
        {{ typeof finding === 'string' ? finding : wordFinding(finding, WINDOW) }}
      </span>
    </li>
  </ul>
</template>

<style scoped>
.cautions {
  padding: 6px 10px;
}
li {
  display: flex;
  gap: 8px;
}
.icon {
  color: var(--warning);
}
.notes {
  background: var(--background);
}
.notes .icon {
  color: var(--text-muted);
}
</style>
