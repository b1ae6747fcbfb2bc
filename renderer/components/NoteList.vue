<script setup lang="ts">
const { label = 'Notes' } = defineProps<{ notes: string[]; label?: string }>()
</script>

<template>
  <ul v-if="notes.length > 0" class="cautions" :aria-label="label">
    <li v-for="note in notes" :key="note">{{ note }}</li>
  </ul>
</template>
