import type { Shell } from '../../../core/shell.js';
import { callPage } from '../../runtime/call-page.js';

/** OneTrust's options. Elements are named by their ids. */
interface Options {
  ignoreGroupCheck?: boolean;
  deleteSelectorContent?: boolean;
  makeSelectorVisible?: boolean;
  makeElementsVisible?: string[];
  deleteElements?: string[];
}

type Insert = (
  content: string,
  selector: string,
  callback?: (() => void) | null,
  options?: Options | null,
  groups?: string | number | string[],
  async?: boolean,
) => void;

function show(element: HTMLElement | null): void {
  if (!element) return;
  element.hidden = false;
  if (getComputedStyle(element).display === 'none') element.style.display = 'block';
}

/** OneTrust's `InsertScript` and `InsertHtml`. */
export function createInserts({ env, store, consent }: Shell): Record<'InsertScript' | 'InsertHtml', Insert> {
  // The page's wrapper repeats its calls at each change.
  const inserted = new WeakMap<Element, string[]>();

  /** Says whether it added the node. */
  function insert(
    create: () => Element,
    ...[content, selector, , options, groups]: Parameters<Insert>
  ): boolean {
    const needed = String(groups).split(/[-,\s]+/);
    if (!options?.ignoreGroupCheck && !needed.every((group) => store.get(consent.groups)[group] === true))
      return false;
    const target =
      selector === 'head' || selector === 'body' ? document[selector] : document.getElementById(selector);
    if (!target) env.warn(`OneTrust found no element with the id "${selector}" to insert into.`);
    const earlier = (target && inserted.get(target)) ?? [];
    if (!target || earlier.includes(String(content))) return false;
    const node = create();
    inserted.set(target, [...earlier, String(content)]);
    if (options?.deleteSelectorContent) target.replaceChildren();
    target.append(node);
    if (options?.makeSelectorVisible && target !== document.head) show(target);
    for (const id of options?.makeElementsVisible ?? []) show(document.getElementById(id));
    for (const id of options?.deleteElements ?? []) document.getElementById(id)?.remove();
    return true;
  }

  return {
    InsertScript(...call) {
      const [src, , onload = null, , , async = true] = call;
      insert(() => Object.assign(document.createElement('script'), { src, async, onload }), ...call);
    },
    InsertHtml(...call) {
      const [innerHTML, , callback] = call;
      const added = insert(() => Object.assign(document.createElement('div'), { innerHTML }), ...call);
      if (added && callback) callPage(callback);
    },
  };
}
