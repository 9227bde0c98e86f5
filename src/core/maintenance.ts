import type { Maintenance } from './config/types.js';

export const MAINTENANCE_MODES: Maintenance[] = ['off', 'partial', 'full'];

export const maintenanceOf = (value: unknown): Maintenance | undefined =>
  MAINTENANCE_MODES.find((mode) => typeof value === 'string' && mode === value.trim().toLowerCase());
