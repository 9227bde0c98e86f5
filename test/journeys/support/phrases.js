/** Every text that the page shows or announces now, inside shadow roots too. */
export const phrasesOn = (page) =>
  page.evaluate(() => {
    const isShown = (element) =>
      getComputedStyle(element).display === 'contents'
        ? isShown(element.parentElement ?? element.getRootNode().host)
        : element.checkVisibility();
    const within = (root) =>
      [...root.querySelectorAll('*')].flatMap((element) => [
        element,
        ...(element.shadowRoot ? within(element.shadowRoot) : []),
      ]);
    const phrasesOf = (element) => [
      ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
      ...['aria-label', 'placeholder', 'alt', 'title'].map((name) => element.getAttribute(name) ?? ''),
    ];
    return [document.title, ...within(document.body).filter(isShown).flatMap(phrasesOf)]
      .map((phrase) => phrase.replace(/\s+/g, ' ').trim())
      .filter(Boolean);
  });
