/** As in package.json, which a browser cannot read. A test keeps the two alike. */
export const VERSION = "1.1.0";
