import { oneOfText, rule } from './rules.js';

export type Maintenance = 'off' | 'partial' | 'full';

export const MAINTENANCE_MODES: Maintenance[] = ['off', 'partial', 'full'];

export const maintenanceOf = (value: unknown): Maintenance | undefined =>
  MAINTENANCE_MODES.find((mode) => typeof value === 'string' && mode === value.trim().toLowerCase());

export const maintenanceRule = rule(oneOfText(MAINTENANCE_MODES), maintenanceOf);
