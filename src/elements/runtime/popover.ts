/** `togglePopover` throws on a node that is off the page, as ours are after htmx or Turbo has swapped the body. */
export function setPopover(popover: HTMLElement | null, shown: boolean): void {
  if (popover?.isConnected) popover.togglePopover?.(shown);
}
