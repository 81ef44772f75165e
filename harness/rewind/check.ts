// Words every complaint about input. A NaN that got past here would turn into silent misses.
import type { Vector } from './types.js';

export function refuse(name: string, expected: string, value: unknown, kind = RangeError): never {
  throw new kind(`Expected ${name} to be ${expected}, but got ${describe(value)}.`);
}

export function checkFinite(name: string, value: number): number {
  return Number.isFinite(value) ? value : refuseNumber(name, 'a finite number', value);
}

export function checkPositive(name: string, value: number): number {
  return Number.isFinite(value) && value > 0 ? value : refuseNumber(name, 'a finite number above 0', value);
}

export function refuseNumber(name: string, expected: string, value: unknown): never {
  return refuse(name, expected, value, typeof value === 'number' ? RangeError : TypeError);
}

export function checkVector(name: string, value: Vector): Vector {
  if (Number.isFinite(value?.x) && Number.isFinite(value.y) && Number.isFinite(value.z)) return value;
  return refuse(name, '{ x, y, z } of finite numbers', value, TypeError);
}

function describe(value: unknown, depth = 0): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if ('length' in value) return `a list of ${value.length}`;
  if (depth > 1) return '{...}';
  const fields = Object.entries(value).map(([key, field]) => `${key}: ${describe(field, depth + 1)}`);
  return fields.length === 0 ? '{}' : `{ ${fields.slice(0, 6).join(', ')}${fields.length > 6 ? ', ...' : ''} }`;
}
