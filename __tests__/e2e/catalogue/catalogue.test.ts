import { isQuick, playCatalogue } from './play.js';

// An entry that CATALOGUE_ONLY names is played here, whatever its project.
playCatalogue(
  (project, warehouse) => isQuick(project, warehouse) || process.env.CATALOGUE_ONLY !== undefined,
);
