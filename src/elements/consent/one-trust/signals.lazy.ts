import type { Decision } from '../../../core/consent/receipt.js';
import type { LaterSteps } from '../../../core/consent/state.js';
import { watch } from '../../../core/lib/store.js';
import type { Shell } from '../../../core/shell.js';
import type { Runtime } from '../../runtime/definition.js';
import { runPageCallback } from '../../runtime/page-callback.js';
import type { OneTrustWindow } from '../settings.js';
import { loadConsentTexts } from '../texts.lazy.js';
import { offerOneTrust } from './api.lazy.js';

const page = (): OneTrustWindow => window as OneTrustWindow;

const activeGroups = ({ store, consent }: Shell): string[] =>
  store.get(consent.ids).filter((group) => store.get(consent.groups)[group]);

function setGlobals(shell: Shell): void {
  page().OnetrustActiveGroups = page().OptanonActiveGroups = `,${activeGroups(shell).join()},`;
}

function announceGroups(shell: Shell, isChange: boolean): void {
  const { env } = shell;
  const active = activeGroups(shell);
  const listed = page().OnetrustActiveGroups;
  const fire = (type: string): boolean => dispatchEvent(new CustomEvent(type, { detail: [...active] }));
  env.pushData({ event: 'OneTrustLoaded', OnetrustActiveGroups: listed });
  env.pushData({ event: 'OptanonLoaded', OptanonActiveGroups: listed });
  env.pushData({ event: 'OneTrustGroupsUpdated', OnetrustActiveGroups: listed });
  // A listener that the wrapper adds must hear of this very change, and not of the load.
  if (isChange) setTimeout(fire, 0, 'consent.onetrust');
  else fire('consent.onetrust');
  fire('OneTrustGroupsUpdated');
  runPageCallback(() => page().OptanonWrapper?.());
}

/** A wrapper may ask at once for the groups' names, and for the visitor's region. */
function prepareForWrapper(runtime: Runtime): Promise<unknown> | undefined {
  const { env, store, consent } = runtime.shell;
  if (!page().OptanonWrapper) return undefined;
  const located = new Promise((resolve) =>
    watch(store, consent.locating, (locating) => locating || resolve(null), env.signal),
  );
  return Promise.all([loadConsentTexts(runtime), located]);
}

/** Gives a function that sends a signal at once where nothing has to come `first`, and always in its turn. */
function createQueue(): (signal: () => void, ...first: (Promise<unknown> | undefined)[]) => void {
  let backlog: Promise<unknown> | undefined;
  return (signal, ...first) => {
    if (!backlog && !first.some(Boolean)) return signal();
    const turn = Promise.all([backlog, ...first]).then(() => {
      if (backlog === turn) backlog = undefined;
      signal();
    });
    backlog = turn;
  };
}

/** The steps that tell the page of its consent the way OneTrust would, which is by group. */
export function createOneTrustSteps(runtime: Runtime): Pick<LaterSteps, 'publishGroups' | 'signalOneTrust'> {
  const { shell } = runtime;
  const { store, consent } = shell;
  const isSettled = (): boolean => store.get(consent.owned) && !store.get(consent.waiting);
  const inTurn = createQueue();
  let announced: string | undefined;
  let applied: Decision | undefined;
  /** The last signal was for a script that saved what was there already. */
  let wasScriptsRepeat = false;

  return {
    publishGroups() {
      if (!isSettled()) return;
      offerOneTrust(runtime);
      setGlobals(shell);
    },
    signalOneTrust(scriptsRun) {
      if (!isSettled()) return;
      const decision = store.get(consent.decisions).findLast(({ isOnGroups }) => isOnGroups);
      const [isNewDecision, isByScript] = [decision !== applied, decision?.receipt.source === 'script'];
      const current = `${activeGroups(shell).join()} ${store.get(consent.decided)}`;
      const [isFirst, isUnchanged] = [!announced, current === announced];
      [announced, applied] = [current, decision];

      // Each save is announced. But a wrapper may itself save the same choice, and must not be called without end.
      if (!isUnchanged || (isNewDecision && !(isByScript && wasScriptsRepeat))) {
        wasScriptsRepeat = isUnchanged && isByScript;
        inTurn(
          () => announceGroups(shell, !isFirst),
          scriptsRun,
          isFirst ? prepareForWrapper(runtime) : undefined,
        );
      }
      if (isNewDecision) inTurn(() => dispatchEvent(new CustomEvent('OTConsentApplied')));
    },
  };
}
