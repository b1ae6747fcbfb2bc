<script setup lang="ts">
import { computed } from 'vue'
import type { DatasetSummary } from '#core/data/summary-types'
import { partitionsTag } from './dataset-tags'

const { summary } = defineProps<{ summary: DatasetSummary }>()
const tag = computed(() => partitionsTag(summary))
</script>

<template>
  <span v-if="tag" class="tag" :title="tag.help">{{ tag.text }}</span>
</template>
