declare module "opencc-js/dict/TSCharacters" {
  /** Pairs written `traditional simplified`, joined by `|`. */
  const pairs: string;
  export default pairs;
}
