/** Matches a whole name, of these that are set apart by white space. `*` stands for anything. */
export function named(names: string): RegExp {
  return new RegExp(`^(${names.trim().replaceAll('*', '.*').split(/\s+/).join('|')})$`);
}
