export interface Identity {
  /** The first line of the logo. */
  wordmark: string;
  /** The second line, which tells the brand from the house. */
  label: string;
  accent: string;
}

const identity = (label: string, accent: string): Identity => ({ wordmark: 'Bramwell Hale', label, accent });

/** Placeholder names and colours, each replaceable by config. */
export const IDENTITIES = {
  main: identity('', '#7a1f2b'),
  us: identity('New York', '#1d3f6e'),
  fr: identity('Paris', '#1f5446'),
  cars: identity('Cars', '#9a3412'),
  'cars-online': identity('Cars Online', '#0e5a6b'),
  'regional-1': identity('North', '#55397a'),
  'regional-2': identity('South', '#735612'),
};
