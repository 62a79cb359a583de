import { isShared, playCatalogue } from '../e2e/catalogue/play.js';

playCatalogue((project) => !isShared(project));
