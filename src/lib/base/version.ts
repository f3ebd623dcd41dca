/** As in package.json, which a browser cannot read. A test keeps the two alike. */
export const VERSION = "2.0.0";
