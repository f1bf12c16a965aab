#!/usr/bin/env node
// The command's entry. It and node.cjs keep to old syntax, so that they start on any Node.
const path = require("path");
const node = require("./node.cjs");

const start = path.join(__dirname, "start.cjs");
if (node.isRecent) require(start);
else node.runUnderRecentNode([start].concat(process.argv.slice(2)));
