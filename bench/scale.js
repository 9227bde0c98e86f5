const CYCLES = 500;
const WARM_UP_CYCLES = 20;

/** Bytes of heap that 500 cycles of mounting, hydrating, opening a modal and unmounting leave behind. */
export async function measureHeapGrowth(browser, origin) {
  const page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  await page.goto(`${origin}/empty/`);
  const cycle = (count) =>
    page.evaluate(async (times) => {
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
    for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
    return (await session.send('Runtime.getHeapUsage')).usedSize;
  };
  await cycle(WARM_UP_CYCLES);
  const before = await heap();
  await cycle(CYCLES);
  const growth = (await heap()) - before;
  await page.close();
  return growth;
}

/** Milliseconds from each of seven currency changes until every price shows it and is laid out. */
export async function measurePriceUpdates(browser, origin, count) {
  const page = await browser.newPage();
  await page.goto(`${origin}/prices/${count}/`);
  await page.waitForFunction(() => document.querySelector('bh-price').shadowRoot?.textContent.includes('€'));
  const times = await page.evaluate(async () => {
    const last = document.querySelector('p:last-child bh-price');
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
  await page.close();
  return times;
}
