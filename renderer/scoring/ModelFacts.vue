<script setup lang="ts">
import { CAUTION_LABEL } from '#core/report/model/describe'
import type { ShownModel } from '#core/report/model/preview'

defineProps<{ model: ShownModel }>()
</script>

<template>
  <dl>
    <template v-for="[label, text] in [['File', model.path], ...model.facts]" :key="label">
      <dt class="muted">{{ label }}</dt>
      <dd :class="{ cautions: label === CAUTION_LABEL }">{{ text }}</dd>
    </template>
  </dl>
  <ul v-if="model.notes.length > 0" class="cautions" aria-label="Notes on the model">
    <li v-for="note in model.notes" :key="note">{{ note }}</li>
  </ul>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: max-content minmax(0, 1fr);
  gap: 2px 12px;
  margin: 0;
}
dd {
  margin: 0;
  overflow-wrap: anywhere;
}
</style>
