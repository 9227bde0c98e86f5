const CYCLES = 500;
const WARM_UP_CYCLES = 20;

/** Bytes of heap that 500 cycles of mounting, hydrating, opening a modal and unmounting leave behind. */
export async function measureHeapGrowth(tab, origin) {
  await tab.goto(`${origin}/empty/`);
  const cycle = (count) =>
    tab.evaluate(async (times) => {
      const main = document.querySelector('main');
      const until = async (holds) => {
        while (!holds()) await new Promise((resolve) => setTimeout(resolve));
      };
      for (let turn = 0; turn < times; turn++) {
        main.innerHTML = ['header', 'footer', 'currency', 'price', 'consent', 'modal-host']
          .map((name) => `<bh-${name} amount="100" currency="GBP"></bh-${name}>`)
          .join('');
        const [header, host] = [main.firstChild.shadowRoot, main.lastChild.shadowRoot];
        header.querySelector('input').focus();
        header.querySelector(turn % 2 ? '.login' : '[part=currency]').click();
        await until(() => host.querySelector('dialog[open]'));
        window.BhShell.closeModal();
        await until(() => !host.querySelector('dialog'));
        main.replaceChildren();
        await new Promise((resolve) => setTimeout(resolve));
      }
    }, count);
  const heap = async () => {
    for (let pass = 0; pass < 3; pass++) await tab.send('HeapProfiler.collectGarbage');
    return (await tab.send('Runtime.getHeapUsage')).usedSize;
  };
  await cycle(WARM_UP_CYCLES);
  const before = await heap();
  await cycle(CYCLES);
  return (await heap()) - before;
}

/** Milliseconds from each of seven currency changes until every price shows it and is laid out. */
export async function measurePriceUpdates(tab, origin, count) {
  await tab.goto(`${origin}/prices/${count}/`);
  return tab.evaluate(async () => {
    const last = document.querySelector('p:last-child bh-price');
    while (!last.shadowRoot?.textContent.includes('€')) await new Promise(requestAnimationFrame);
    const measured = [];
    for (const code of ['USD', 'HKD', 'JPY', 'CHF', 'CNY', 'AUD', 'CAD']) {
      await new Promise((resolve) => setTimeout(resolve, 200));
      const [before, start] = [last.shadowRoot.textContent, performance.now()];
      window.BhShell.setCurrency(code);
      if (last.shadowRoot.textContent === before) throw new Error('The prices did not change');
      last.getBoundingClientRect();
      measured.push(performance.now() - start);
    }
    return measured;
  });
}
