module.exports = require("./built.cjs")(() => require("../../dist/package/cjs/index.node.js"));
