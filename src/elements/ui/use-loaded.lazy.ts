import { useEffect, useState } from 'react';

export interface Loaded<Value> {
  value?: Value;
  failed?: boolean;
  retry(): void;
}

/** The outcome of `load`, which must keep its identity between renders. */
export function useLoaded<Value>(load: () => Promise<Value>): Loaded<Value> {
  const [outcome, setOutcome] = useState<{ value?: Value; failed?: boolean }>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => {
        if (wanted) setOutcome({ value });
      },
      () => {
        if (wanted) setOutcome({ failed: true });
      },
    );
    return () => void (wanted = false);
  }, [load, attempt]);
  return {
    ...outcome,
    retry() {
      setOutcome({});
      setAttempt(attempt + 1);
    },
  };
}
