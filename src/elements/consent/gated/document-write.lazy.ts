type Write = (...texts: string[]) => void;

const writers = new Map<Element | null, Write>();
let giveBack: (() => void)[] = [];

/** Diverts a method while one of our scripts is the one running. Gives the undo. */
function divert(
  name: 'write' | 'writeln' | 'open' | 'close',
  act: (write: Write, texts: string[]) => void,
): () => void {
  const own = Object.getOwnPropertyDescriptor(document, name);
  const original = Reflect.get(document, name) as Write;
  const value: Write = (...texts) => {
    const write = writers.get(document.currentScript);
    return write ? act(write, texts) : original.apply(document, texts);
  };
  Reflect.defineProperty(document, name, { value, configurable: true, writable: true });
  return () => {
    // The script may have put a function of its own there.
    if (Reflect.get(document, name) !== value) return;
    if (own) Object.defineProperty(document, name, own);
    else Reflect.deleteProperty(document, name);
  };
}

/**
 * On a parsed page, `document.write` would replace the page. Until the result is called, what this script
 * writes appears at its place instead. The result gives the scripts among it, which have not run.
 */
export function catchWrites(script: HTMLScriptElement): () => HTMLScriptElement[] {
  // The browser's own parser, fed piece by piece, since a tag may open in one call and close in a later one.
  let draft: Document | undefined;
  const written: Node[] = [];
  const end = document.createTextNode('');

  function moveToPage({ body }: Document): void {
    // The draft runs no scripts, and so takes a fallback's markup for real.
    for (const root of [body, ...written]) {
      if (root instanceof Element)
        for (const fallback of root.querySelectorAll('noscript')) fallback.remove();
    }
    written.push(...body.childNodes);
    end.before(...body.childNodes);
  }

  if (!writers.size) {
    giveBack = [
      divert('write', (write, texts) => write(...texts)),
      divert('writeln', (write, texts) => write(...texts, '\n')),
      divert('open', () => undefined),
      divert('close', () => undefined),
    ];
  }
  writers.set(script, (...texts) => {
    if (!draft) {
      draft = document.implementation.createHTMLDocument();
      draft.write('<!doctype html><body>');
      if (document.body.contains(script)) script.after(end);
      else document.body.append(end);
    }
    draft.write(...texts);
    moveToPage(draft);
  });

  return () => {
    writers.delete(script);
    if (!writers.size) for (const undo of giveBack) undo();
    if (draft) {
      draft.close();
      moveToPage(draft);
    }
    end.remove();
    return written.flatMap((node) => {
      if (node instanceof HTMLScriptElement) return [node];
      return node instanceof Element ? [...node.querySelectorAll('script')] : [];
    });
  };
}
