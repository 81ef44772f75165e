// A reader is a Zod schema in two halves: the tidy form, which gives the input types and the JSON Schemas, and a
// function that also takes what people really type and words its own complaints.
import { z } from 'zod';
import { UsageError } from '../support/errors.js';
import type { KeyPath, Problem } from './mistakes.js';

/** Notes a problem, at `path` below the value. The reader's result is then discarded. */
export type Refuse = (message: string, ...path: KeyPath) => never;

export interface Reading {
  refuse: Refuse;
  /** Reads a part of the value. Gives `undefined`, and notes why, if that fails. */
  read<Out>(schema: z.ZodType<Out>, value: unknown, ...path: KeyPath): Out | undefined;
}

const tidyForms = new WeakMap<object, z.ZodType>();

/** `read` may throw a `UsageError` in place of calling `refuse`. */
export function reader<Form extends z.ZodType, Out>(
  tidyForm: Form,
  read: (value: unknown, reading: Reading) => Out,
): z.ZodType<Out, z.input<Form>> {
  const anything = z.unknown();
  tidyForms.set(anything, tidyForm);
  return refine(anything, read) as z.ZodType<Out, z.input<Form>>;
}

/** Goes on from a value that was read without fault. */
export function refine<From extends z.ZodType, Out>(
  schema: From,
  read: (value: z.output<From>, reading: Reading) => Out,
): z.ZodType<Out, z.input<From>> {
  return schema.transform((value, context) => {
    const reading = readingInto(({ path, message }) => {
      context.issues.push({ code: 'custom', path: [...path], message, input: value });
    });
    try {
      return read(value, reading);
    } catch (error) {
      if (error instanceof UsageError) return reading.refuse(error.message);
      throw error;
    }
  }) as unknown as z.ZodType<Out, z.input<From>>;
}

export function readingInto(note: (problem: Problem) => void): Reading {
  return {
    refuse(message, ...path) {
      note({ path, message });
      return z.NEVER;
    },
    read(schema, value, ...path) {
      const result = schema.safeParse(value);
      for (const issue of result.error?.issues ?? []) note({ path: [...path, ...issue.path], message: issue.message });
      return result.data;
    },
  };
}

/** Draft 7, which is what editors know best. */
export function toJsonSchema(schema: z.ZodType): Record<string, unknown> {
  const { $schema: _, ...json } = z.toJSONSchema(schema, {
    io: 'input',
    target: 'draft-7',
    override({ zodSchema, jsonSchema }) {
      const form = tidyForms.get(zodSchema);
      if (form) Object.assign(jsonSchema, toJsonSchema(form));
    },
  });
  return json;
}
