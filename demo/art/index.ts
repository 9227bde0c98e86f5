import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { books } from './books.js';
import { HEIGHT, WIDTH } from './canvas.js';
import { car } from './car.js';
import { facade } from './facade.js';
import { jewel } from './jewel.js';
import { abstract, framedAbstract, framedLandscape, landscape } from './paintings.js';
import { vase } from './vase.js';
import { watch } from './watch.js';

const PAINTERS = {
  landscape,
  abstract,
  'framed-landscape': framedLandscape,
  'framed-abstract': framedAbstract,
  vase,
  jewel,
  watch,
  car,
  books,
  facade,
};

/** A painter and its seed from 0 to 9, as in `vase/2`. */
export type Artwork = `${keyof typeof PAINTERS}/${number}`;

export const artworkPath = (artwork: Artwork): string => `/art/${artwork}.svg`;

/** Serves every picture of the demo, drawn at its first request from the seed in its address. */
export function artRoutes(): Hono {
  const app = new Hono().use('/art/*', compress());
  for (const [name, paint] of Object.entries(PAINTERS)) {
    const pictures: string[] = [];
    app.get(`/art/${name}/:file{\\d\\.svg}`, (c) => {
      const seed = parseInt(c.req.param('file'), 10);
      const picture = (pictures[seed] ??= paint(seed));
      return c.body(
        `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}">${picture}</svg>`,
        200,
        {
          'Content-Type': 'image/svg+xml',
          'Cache-Control': 'public, max-age=3600',
        },
      );
    });
  }
  return app;
}
