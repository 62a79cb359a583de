// These tests again, on the warehouses and versions of dbt that `npm test` leaves out.
import '../e2e/audit.test.js';
import '../e2e/catalogue/direct.test.js';
import '../e2e/columns.test.js';
import '../e2e/pull-request-schema.test.js';
import '../e2e/questions.test.js';
