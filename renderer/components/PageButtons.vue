<!-- Steps through a long list. The slot replaces the words between the two buttons. -->
<script setup lang="ts">
import ChevronLeft from '@vicons/tabler/es/ChevronLeft'
import ChevronRight from '@vicons/tabler/es/ChevronRight'
import { computed } from 'vue'
import { formatCount } from '../format'
import IconButton from './IconButton.vue'

const { total, pageSize } = defineProps<{ nouns: string; total: number; pageSize: number }>()
/** The position of the page's first item, from 0. */
const first = defineModel<number>({ required: true })
const end = computed(() => Math.min(first.value + pageSize, total))
</script>

<template>
  <IconButton
    :label="`Earlier ${nouns}`"
    :icon="ChevronLeft"
    :disabled="first === 0"
    @click="first -= pageSize"
  />
  <span class="muted clipped">
    <slot>{{ formatCount(first + 1) }}–{{ formatCount(end) }} of {{ formatCount(total) }}</slot>
  </span>
  <IconButton
    :label="`Later ${nouns}`"
    :icon="ChevronRight"
    :disabled="end === total"
    @click="first = end"
  />
</template>
