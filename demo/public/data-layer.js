// Stands in for a tag manager's preview: it shows the console what the shell tells the analysts.
const SHOWN = ['shell_click', 'shell_search', 'consent_shown', 'consent_choice'];

function show(entry) {
  // A beacon outlives the page that a click leaves.
  if (SHOWN.includes(entry?.event)) navigator.sendBeacon('/api/console/data-layer', JSON.stringify(entry));
}

const layer = (window.dataLayer ??= []);
const push = layer.push.bind(layer);
layer.forEach(show);
layer.push = (...entries) => {
  entries.forEach(show);
  return push(...entries);
};
