// The games that are timed: from the corpus where it is present, and made up where it is not.

import { Chess, makeUci, type NormalMove, type Position } from "chessops";
import { ChildNode, defaultGame, makePgn, type Node, type PgnNodeData, parsePgn } from "chessops/pgn";
import { makeSanAndPlay } from "chessops/san";
import { corpusGames, hasCorpus } from "../../tests/e2e/support/corpus.ts";

export interface Shape {
  /** The length of the main line. */
  plies: number;
  /** The moves in all, variations included. */
  moves?: number;
  comments?: number;
  seed?: number;
}

const FEWEST_PIECES = 12;
const REMARK = "The knight keeps an eye on the centre, and both sides must now decide where their rooks belong.";

function legalMoves(position: Position): NormalMove[] {
  return [...position.allDests()].flatMap(([from, targets]) =>
    [...targets].map((to): NormalMove => {
      const promotes = position.board.pawn.has(from) && (to < 8 || to >= 56);
      return promotes ? { from, to, promotion: "queen" } : { from, to };
    }),
  );
}

/** A game of random legal moves, the same for the same shape. */
export function generatedGame({ plies, moves = plies, comments = 0, seed = 1 }: Shape): string {
  let state = seed;
  const pick = <T>(items: T[]) => {
    state = (state * 48271) % 0x7fffffff;
    return items[state % items.length];
  };
  const game = defaultGame<PgnNodeData>();
  game.headers.set("White", `Player ${seed}`).set("Black", `Player ${seed + 1}`);
  type Place = { node: Node<PgnNodeData>; position: Position; tried: string[] };
  const places: Place[] = [{ node: game.moves, position: Chess.default(), tried: [] }];
  const written: PgnNodeData[] = [];

  /** Adds a new move that does not end the game, and gives the place after it. */
  const extend = (place: Place): Place | undefined => {
    const untried = () => legalMoves(place.position).filter((move) => !place.tried.includes(makeUci(move)));
    for (let move = pick(untried()); move; move = pick(untried())) {
      place.tried.push(makeUci(move));
      const position = place.position.clone();
      const node = new ChildNode<PgnNodeData>({ san: makeSanAndPlay(position, move) });
      // With enough pieces left, and then no check that only a capture could answer, a game can go on for ever.
      const spare = position.board.occupied.size() - FEWEST_PIECES;
      if (position.isEnd() || spare < 0 || (spare === 0 && position.isCheck())) continue;
      place.node.children.push(node);
      written.push(node.data);
      return places[places.push({ node, position, tried: [] }) - 1];
    }
  };
  const addLine = (from: Place, length: number) => {
    let place: Place | undefined = from;
    for (let ply = 0; place && ply < length; ply++) place = extend(place);
  };

  addLine(places[0], plies);
  if (written.length < plies) return generatedGame({ plies, moves, comments, seed: seed + 1000 });
  while (written.length < moves) {
    addLine(pick(places.filter(({ node }) => node.children.length)), Math.min(8, moves - written.length));
  }
  for (let count = 0; count < comments; count++) pick(written).comments = [REMARK];
  return makePgn(game);
}

export interface TimedGame {
  name: string;
  text: string;
  /** The moves of the main line. */
  line: string[];
}

function timedGame(kind: string, file: string, number: number, shape: Shape): TimedGame {
  const text = hasCorpus ? corpusGames(file, "latin1")[number] : generatedGame(shape);
  const { moves } = parsePgn(text)[0];
  const nodes = [moves];
  for (const node of nodes) nodes.push(...node.children);
  const name = `${kind}, ${(nodes.length - 1).toLocaleString("en")} moves${hasCorpus ? "" : " (generated)"}`;
  return { name, text, line: [...moves.mainline()].map(({ san }) => san) };
}

export const GAMES = {
  short: () => timedGame("Short", "bulk/twic1389.pgn", 177, { plies: 40 }),
  plain: () => timedGame("Plain", "bulk/twic1389.pgn", 200, { plies: 152 }),
  annotated: () =>
    timedGame("Annotated", "annotated-classics/semicomm.pgn", 17, { plies: 61, moves: 309, comments: 42 }),
  repertoire: () =>
    timedGame("Repertoire", "chessforge-imports/Rubinstein.pgn", 0, { plies: 46, moves: 5568, comments: 80 }),
  longest: () => timedGame("Longest", "chesslib/longest.pgn", 0, { plies: 17_000 }),
};
