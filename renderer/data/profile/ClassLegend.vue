<!-- The default slot follows each name. The `marks` slot holds further list items. -->
<script setup lang="ts">
import type { ClassGroup } from './class-groups'

defineProps<{ groups: ClassGroup[] }>()
</script>

<template>
  <ul class="legend" aria-label="Legend">
    <li v-for="(group, index) in groups" :key="index">
      <span class="swatch" :style="{ background: group.colour }" />
      <span class="clipped name" :title="group.name">{{ group.name }}</span>
      <slot :group="group" />
    </li>
    <slot name="marks" />
  </ul>
</template>

<style scoped>
.legend {
  display: flex;
  flex-wrap: wrap;
  gap: 0 14px;
  font-size: 12px;
  font-variant-numeric: tabular-nums;
}
li {
  display: flex;
  align-items: center;
  gap: 5px;
}
.swatch {
  flex: none;
  width: 9px;
  height: 9px;
  border-radius: 50%;
}
.name {
  max-width: 160px;
}
</style>
