<template>
  <bh-header skip-to="content">
    <strong slot="logo">Our house</strong>
  </bh-header>
  <main id="content"><RouterView /></main>
  <bh-footer />
  <bh-modal-host />
</template>
