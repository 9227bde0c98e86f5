import { rollup } from 'rollup';

/** Runs one of the builds of rollup.config.mjs, and gives the files that it wrote. */
export async function run({ output, ...options }) {
  const bundle = await rollup(options);
  try {
    return (await bundle.write(output)).output;
  } finally {
    await bundle.close();
  }
}
