import type { FontName } from '../../themes/fonts.js';

/** The lazy chunks and assets, wherever the build or a host's bundler put them. */
export interface Files {
  fonts: Record<FontName, URL>;
  socialIcons: URL;
  react(): Promise<typeof import('../base/hydrate.lazy.js')>;
  background(): Promise<typeof import('./background.lazy.js')>;
}
