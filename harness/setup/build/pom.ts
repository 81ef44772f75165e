// The elements of a pom.xml.
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { messageOf, UsageError } from '../../support/errors.js';

/** `name` is the file's, for the message. Maven knows HTML's entities too, which stay as they are. */
export function parsePom(text: string, name: string): XmlElement {
  try {
    return parseXml(text, { includeOffsets: true, ignoreUndefinedEntities: true }).root as XmlElement;
  } catch (error) {
    throw new UsageError(`${name} is not well-formed XML: ${messageOf(error).split('\n')[0]}.`);
  }
}

/** All that a path such as `build/plugins/plugin` leads to. A `*` is any name. */
export function elementsAt(from: XmlElement[], path: string): XmlElement[] {
  const step = (parents: XmlElement[], name: string): XmlElement[] =>
    parents
      .flatMap(({ children }) => children)
      .filter((child): child is XmlElement => child instanceof XmlElement && [child.name, '*'].includes(name));
  return path.split('/').reduce(step, from);
}

export function textAt(from: XmlElement[], path: string): string | undefined {
  return elementsAt(from, path)[0]?.text.trim();
}

export function pluginsNamed(from: XmlElement[], artifact: string, section = 'build'): XmlElement[] {
  return elementsAt(from, `${section}/plugins/plugin`).filter((each) => textAt([each], 'artifactId') === artifact);
}
