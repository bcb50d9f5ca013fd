/** The package's build for browsers. Its main file asks for Node's streams, which a Worker's bundle cannot have. */
declare module "papaparse/papaparse.min.js" {
  import Papa from "papaparse";
  export default Papa;
}
