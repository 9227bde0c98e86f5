import { EventEmitter } from 'node:events';

export const FAILURES = ['none', 'not-found', 'wrong-content-type', 'silence'] as const;
export type Failure = (typeof FAILURES)[number];

export type FlagValue = string | boolean;

export interface Flag {
  key: string;
  description: string;
  variations: FlagValue[];
  value: FlagValue;
  /** The SDK ignores a patch unless this has grown. */
  version: number;
}

const SAMPLES: Omit<Flag, 'version'>[] = [
  {
    key: 'maintenance-mode',
    description:
      'Partial shows a banner. Full closes every page within seconds, with a 503. A page that is already open loses its account links and newsletter.',
    variations: ['off', 'partial', 'full'],
    value: 'off',
  },
  {
    key: 'saleroom-notice',
    description: 'A sample switch for a host page to read.',
    variations: [false, true],
    value: false,
  },
  {
    key: 'catalogue-layout',
    description: 'A sample choice for a host page to read.',
    variations: ['grid', 'list'],
    value: 'grid',
  },
];

export interface FlagService {
  readonly flags: readonly Flag[];
  readonly failure: Failure;
  /** Each open stream listens to `change`; streams and held requests end on `disconnect`. */
  readonly signals: EventEmitter<{ change: [Flag]; disconnect: [] }>;
  setFlag(flag: Flag, value: FlagValue): void;
  setFailure(failure: Failure): void;
  disconnect(): void;
}

export function createFlagService(): FlagService {
  const signals: FlagService['signals'] = new EventEmitter();
  signals.setMaxListeners(0);
  let failure: Failure = 'none';
  const disconnect = (): void => void signals.emit('disconnect');

  return {
    flags: SAMPLES.map((flag) => ({ ...flag, version: 1 })),
    get failure() {
      return failure;
    },
    signals,
    setFlag(flag, value) {
      flag.value = value;
      flag.version += 1;
      signals.emit('change', flag);
    },
    setFailure(next) {
      if (next === failure) return;
      failure = next;
      disconnect();
    },
    disconnect,
  };
}
