<script setup lang="ts">
import ArrowLeft from '@vicons/tabler/es/ArrowLeft'
import { NButton } from 'naive-ui'
import { computed, h, onMounted, ref, useTemplateRef, watch, type VNode } from 'vue'
import IconButton from '../components/IconButton.vue'
import ModalDialog from '../components/ModalDialog.vue'
import { CONTENTS } from './manual'
import { renderPage } from './render-page'

const props = defineProps<{ topic: string }>()
defineEmits<{ close: [] }>()

/** The addresses that were visited, each with how far down it was when it was left. */
const trail = ref<{ address: string; top?: number }[]>([{ address: props.topic }])
const visit = computed(() => trail.value[trail.value.length - 1])
const path = computed(() => visit.value.address.split('#')[0])
const article = useTemplateRef('article')

function go(address: string): void {
  visit.value.top = article.value?.scrollTop
  trail.value.push({ address })
}

const Page = (): VNode => h('div', { class: 'text' }, renderPage(path.value, go))

function reveal(): void {
  const { address, top } = visit.value
  const anchor = CSS.escape(address.split('#')[1] ?? '')
  const heading = article.value?.querySelector<HTMLElement>(`[data-anchor="${anchor}"]`)
  const target = (top === undefined && heading) || article.value
  target?.focus({ preventScroll: true })
  article.value?.scrollTo({ top: top ?? heading?.offsetTop ?? 0 })
}
onMounted(reveal)
watch(visit, reveal, { flush: 'post' })
</script>

<template>
  <ModalDialog title="Manual" fills-window @cancel="$emit('close')">
    <template #beside-title>
      <IconButton
        label="Back"
        :icon="ArrowLeft"
        :disabled="trail.length < 2"
        @click="trail.pop()"
      />
    </template>
    <div class="manual">
      <nav aria-label="Pages of the manual">
        <section v-for="{ title, pages } in CONTENTS" :key="title">
          <p class="field-label">{{ title }}</p>
          <button
            v-for="page in pages"
            :key="page.path"
            type="button"
            class="plain-button list-button"
            :aria-current="page.path === path ? 'page' : undefined"
            @click="go(page.path)"
          >
            {{ page.title }}
          </button>
        </section>
      </nav>
      <article ref="article" tabindex="0" aria-label="Page of the manual">
        <Page :key="path" />
      </article>
    </div>
    <template #actions>
      <NButton @click="$emit('close')">Close</NButton>
    </template>
  </ModalDialog>
</template>

<style scoped>
.manual {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / 220px minmax(0, 1fr);
  min-height: 0;
  border-block: 1px solid var(--border);
}
nav {
  padding: 0 8px 8px 0;
  overflow-y: auto;
  border-right: 1px solid var(--border);
}
nav p {
  padding: 10px 10px 0;
}
nav button {
  padding-block: 4px;
  outline-offset: -2px;
}
article {
  position: relative;
  padding: 0 28px 28px;
  overflow-y: auto;
  outline-offset: -2px;
}
article :deep(.text) {
  max-width: 820px;
  margin-inline: auto;
  font-size: 14px;
  line-height: 1.6;
  overflow-wrap: break-word;
}
article :deep(:is(h3, h4, h5, h6)) {
  margin: 0;
  padding-top: 18px;
  outline: none;
  font-size: 14px;
  font-weight: 600;
}
article :deep(h3) {
  font-size: 22px;
}
article :deep(h4) {
  font-size: 17px;
}
article :deep(:is(p, ul, ol, table, pre)) {
  margin: 10px 0;
}
article :deep(:is(ul, ol)) {
  padding-left: 26px;
  list-style: revert;
}
article :deep(a) {
  color: var(--accent);
}
article :deep(img) {
  max-width: 100%;
  border: 1px solid var(--border);
  border-radius: var(--radius);
}
article :deep(:is(code, pre)) {
  padding: 1px 4px;
  border-radius: 4px;
  background: var(--surface-muted);
  font-size: 12.5px;
}
article :deep(pre) {
  padding: 10px 12px;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
article :deep(table) {
  border-collapse: collapse;
  font-size: 13px;
}
article :deep(:is(th, td)) {
  padding: 5px 10px;
  border: 1px solid var(--border);
  text-align: left;
  vertical-align: top;
}
article :deep(th) {
  background: var(--background);
}
</style>
