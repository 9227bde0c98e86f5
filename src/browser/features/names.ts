import type { Definition } from '../../elements/runtime/definition.js';
import { FEATURES } from './index.js';

type Listed = (typeof FEATURES)[number];
type TagsOf<Each> = Each extends { tags: (infer Tag)[] } ? Tag : never;
type ModalsOf<Each> = Each extends { modals: infer Modals }
  ? { [Name in keyof Modals]: Modals[Name] extends { unlisted: true } ? never : Name }[keyof Modals]
  : never;

/** Each tag's attributes. The DOM and JSX types, the manifest and the reference all come from here. */
export type TagAttributes = {
  [Each in TagsOf<Listed> as Each['tag']]: Each extends Definition<unknown, string, infer Own> ? Own : never;
};

/** The modals that the script API opens. */
export type ModalName = ModalsOf<Listed>;
