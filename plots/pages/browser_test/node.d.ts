// Node's own types come only from npm, which the project does without.
declare module "assert";
declare module "child_process";
declare module "fs";
declare module "os";
declare module "path";
declare module "url";
declare const process: any;
declare const __dirname: string;
