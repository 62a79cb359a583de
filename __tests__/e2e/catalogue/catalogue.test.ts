import { isShared, playCatalogue } from './play.js';

// An entry that CATALOGUE_ONLY names is played here, whatever its project.
playCatalogue((project) => isShared(project) || process.env.CATALOGUE_ONLY !== undefined);
