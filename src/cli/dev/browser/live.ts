// Comes with the script that `bh-shell dev` serves. It reloads the page after a good save, and shows a bad one's problems.
// It is served as it is, so it may import only types.

// It polls, since a stream would take one of the six connections that a browser allows a host.
const POLL_INTERVAL = 400;

const STYLE = `all: revert; inset: auto 1em 1em; width: auto; max-height: 50vh; margin: 0; padding: 1.2em 1.5em;
  border: 1px solid #a11616; border-left-width: 4px; background: #fff; color: #1a1816; box-shadow: 0 2px 16px #0003;
  font: 14px/1.5 ui-monospace, monospace; white-space: pre-wrap; direction: ltr`;

const { origin, searchParams } = new URL(import.meta.url);
const box = Object.assign(document.createElement('div'), { popover: 'manual', role: 'alert' });
box.style.cssText = STYLE;

function showProblems(text: string): void {
  if (!text) return box.remove();
  if (box.isConnected && box.textContent === text) return;
  box.textContent = text;
  document.documentElement.append(box);
  box.showPopover();
}

async function poll(): Promise<void> {
  try {
    const response = await fetch(`${origin}/_dev/status`);
    const { version, problems } = (await response.json()) as { version: string; problems: string[] };
    if (version !== searchParams.get('version')) return location.reload();
    showProblems(problems.join('\n'));
  } catch {
    showProblems('bh-shell dev does not answer. Is it still running?');
  }
  setTimeout(poll, POLL_INTERVAL);
}

// The preview does this for its frame.
if (!frameElement?.hasAttribute('data-preview')) void poll();

export {};
