import { init } from '../../harness/setup/init.js';

export const initUnasked = (cwd, options = {}) => init(cwd, { ask: false, ...options });

export const mavenPlugin = (artifact, configuration) =>
  `<build><plugins><plugin><artifactId>${artifact}</artifactId><executions><execution><phase>package</phase>
  <configuration>${configuration}</configuration></execution></executions></plugin></plugins></build>`;
