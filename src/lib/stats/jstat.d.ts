// Types for the part of jStat that dicelab uses.

declare module "jstat" {
  const jStat: {
    normal: { inv(p: number, mean: number, sd: number): number; cdf(x: number, mean: number, sd: number): number };
    gammaln(x: number): number;
    ibeta(x: number, a: number, b: number): number;
  };
  export default jStat;
}
