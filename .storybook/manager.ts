import { addons } from 'storybook/manager-api';

// With the usual 300 px, a 1280 px window leaves the canvas just too narrow for the header's desktop layout.
addons.setConfig({ layout: { navSize: 230 } });
