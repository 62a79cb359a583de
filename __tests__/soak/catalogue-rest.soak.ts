import { isQuick, playCatalogue } from '../e2e/catalogue/play.js';

playCatalogue((project, warehouse) => !isQuick(project, warehouse));
