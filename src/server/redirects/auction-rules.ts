import { readCode, readTable, readUrl, refuse } from './checks.js';
import { tableKeys } from './paths.js';
import { MAIN, type RedirectRule } from './rule.js';

const AUCTION = /^\/auction\/([^/]+)(\/.*)$/i;
const IDS_AT = 'redirects.auctionIds';
export const EXTERNAL_AT = 'redirects.externalAuctions';

export interface Auctions {
  ids: Map<string, string>;
  external: Map<string, URL>;
}

export function readAuctions(redirects: Record<string, unknown>): Auctions {
  const ids = readTable(redirects.auctionIds, IDS_AT, readCode);
  const external = readTable(redirects.externalAuctions, EXTERNAL_AT, readUrl);
  for (const id of external.keys()) {
    if (ids.has(id)) refuse(`${EXTERNAL_AT}.${id}`, `is a duplicate of ${IDS_AT}.${id}`);
  }
  return { ids: finalIds(ids), external };
}

/** Maps each id to the end of its chain, so that a request costs one lookup however long that is. */
function finalIds(ids: Map<string, string>): Map<string, string> {
  const final = new Map<string, string>();
  for (const start of ids.keys()) {
    const chain = new Set<string>();
    let id = start;
    for (let key = id; ids.has(key); key = id.toLowerCase()) {
      if (chain.has(key)) refuse(`${IDS_AT}.${start}`, `makes a loop: ${[...chain, key].join(' → ')}`);
      chain.add(key);
      id = final.get(key) ?? ids.get(key) ?? id;
    }
    for (const key of chain) final.set(key, id);
  }
  return final;
}

/** The rules for auctions that have moved. Each covers the auction's lots too. */
export function auctionRules({ ids, external }: Auctions, production: boolean): RedirectRule[] {
  const substitution: RedirectRule = {
    name: 'main: auction id',
    target: ({ path }) => {
      const id = lookUp(ids, path);
      return id === undefined ? undefined : { brands: MAIN, path: path.replace(AUCTION, `/auction/${id}$2`) };
    },
  };
  const collection: RedirectRule = {
    name: 'main: external auction',
    target: ({ path }) => lookUp(external, path),
  };
  return production ? [substitution, collection] : [collection];
}

function lookUp<Value>(table: Map<string, Value>, path: string): Value | undefined {
  const id = AUCTION.exec(path)?.[1];
  return id === undefined ? undefined : table.get(tableKeys(id).join('/'));
}
