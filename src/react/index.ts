export { ShellProvider, type ShellProviderProps } from './provider.js';
export { Consent, Currency, Footer, Header, ModalHost, Price, type TagProps } from './tags.js';
export { useShell } from './use-shell.js';
