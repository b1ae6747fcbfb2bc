<!-- Reads "Save as…", and tells a screen reader what is saved. -->
<script setup lang="ts">
import type { Exported } from './in-view'

defineProps<{ kind: Exported }>()
</script>

<template>
  <span class="label">
    Save <span class="visually-hidden">the {{ kind }}</span> as<span aria-hidden="true">…</span>
  </span>
</template>

<style scoped>
.label {
  position: relative;
}
</style>
