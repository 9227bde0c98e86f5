<script lang="ts">
  import 'bh-shell';
  import type { Snippet } from 'svelte';

  let { children, goto }: { children: Snippet; goto: (path: string) => void } = $props();
</script>

<svelte:document
  onbh-navigate={(event) => {
    event.preventDefault();
    goto(event.detail.path);
  }}
/>

<bh-header skip-to="content"></bh-header>
<main id="content">
  {@render children()}
  <bh-price amount={8000} amount-high={12000} currency="GBP"></bh-price>
</main>
<bh-footer></bh-footer>
