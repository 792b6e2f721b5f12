// Runs Interactive Sudoku Solver, from the checkout that is named, for benchmarks/variants.py.
// For each puzzle on standard input, it prints the solutions up to 2, the guesses and the seconds.
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

Object.assign(globalThis, { self: globalThis, VERSION_PARAM: "" });
const load = (path) => import(pathToFileURL(resolve(process.argv[2], path)));
const { SudokuParser } = await load("js/sudoku_parser.js");
const { SudokuBuilder } = await load("js/solver/sudoku_builder.js");

for await (const puzzle of createInterface({ input: process.stdin })) {
  const [cpuBefore, began] = [process.cpuUsage(), performance.now()];
  const constraint = SudokuBuilder.resolveConstraint(SudokuParser.parseText(puzzle));
  const solver = SudokuBuilder.build(constraint);
  const solutions = solver.countSolutions(2);
  const [cpu, wall] = [process.cpuUsage(cpuBefore), performance.now() - began];
  // CPU time counts Node's helper threads, and the clock counts other programs: take the lesser.
  const seconds = Math.min((cpu.user + cpu.system) / 1e6, wall / 1e3);
  console.log(JSON.stringify([solutions, solver.state().counters.guesses, seconds]));
}
