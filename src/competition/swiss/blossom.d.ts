declare module "edmonds-blossom-fixed" {
  /**
   * Finds a matching of the greatest weight.
   * @param edges - Two vertices, numbered from 0, and a whole weight.
   * @returns Each vertex's mate, or -1.
   */
  export default function blossom(edges: number[][], maxCardinality: boolean): number[];
}
