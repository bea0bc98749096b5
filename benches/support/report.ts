/** How often each figure is taken. `ROUNDS=1` makes a quick trial run. */
export const ROUNDS = Number(process.env.ROUNDS ?? 7);

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Runs the contenders one after another, `ROUNDS` times over, and gives each one's results. */
export async function inTurns<T>(contenders: (() => Promise<T>)[]): Promise<T[][]> {
  const results = contenders.map((): T[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, run] of contenders.entries()) results[index].push(await run());
  }
  return results;
}

/** A number to about three figures. NaN stands for a run that failed. */
export function figure(value: number): string {
  if (Number.isNaN(value)) return "fails";
  return value.toLocaleString("en", { maximumFractionDigits: value < 10 ? 2 : value < 100 ? 1 : 0 });
}

/** How many times less `ours` is than `theirs`. */
export const ratio = (theirs: number, ours: number) =>
  Number.isFinite(theirs / ours) ? `${(theirs / ours).toFixed(1)}x` : "-";

/** Prints a Markdown table, with a column for each key of the rows. */
export function report(title: string, rows: Record<string, string | number>[]) {
  const heads = Object.keys(rows[0]);
  const cells = rows.map((row) => Object.values(row).map((cell) => (typeof cell === "number" ? figure(cell) : cell)));
  const widths = heads.map((head, column) => Math.max(head.length, ...cells.map((row) => row[column].length)));
  const line = (row: string[]) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`;
  const rule = widths.map((width) => "-".repeat(width));
  console.log(["", `### ${title}`, "", ...[heads, rule, ...cells].map(line), ""].join("\n"));
}
