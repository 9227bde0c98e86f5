export { pageMetadata, StructuredData } from './head.js';
export { ShellProvider } from './provider.js';
export { createProxy, type ProxyOptions } from './proxy.js';
export { getVisit } from './visit.js';
