import type { Connection } from './definition.js';

/** Has the background chunk warn of the element's bad values. */
export const checkAttributes = (connection: Connection): unknown =>
  connection.runtime.unchecked.send(connection);
