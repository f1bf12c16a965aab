import { boardSvg, parseBoard } from "../boards/index.ts";

export interface GamePage {
  title: string;
  about: string;
  widget: string;
  /** A board for its card, as SVG. */
  picture: string;
}

const picture = (game: string, rows: string, squarePixels: number) =>
  boardSvg(parseBoard(game, rows), { squarePixels });

/** By the id that each has in `play/` and in the `games` of boardwork.json. */
export const GAMES: Record<string, GamePage> = {
  "tic-tac-toe": {
    title: "Tic-tac-toe",
    about: "Get three in a row, against a friend or a computer that sees every possible game.",
    widget: "tic-tac-toe",
    picture: picture("tic-tac-toe", "X_O/OX_/_OX", 50),
  },
  tetris: {
    title: "Tetris",
    about: "Fit the falling pieces together. A full row disappears, and every ten rows the game speeds up.",
    widget: "tetris",
    picture: picture("tetris", "___TTT__/____T___/________/J_____OO/JJJ_SSOO/IIIISLLL", 25),
  },
  reversi: {
    title: "Reversi",
    about: "Trap a line of discs between two of yours to turn it over. The most discs wins.",
    widget: "reversi",
    picture: picture("reversi", "__B___/_WBW__/_WBBB_/_BWW__/___W__", 30),
  },
  ladder: {
    title: "The bot ladder",
    about: "Send your Reversi bot against five rivals, each stronger than the last, and replay any game.",
    widget: "bot-ladder",
    picture: picture("reversi", "____BW/___BWW/__BWWW/_BWWWW/BWWWWW", 30),
  },
  "reversi-online": {
    title: "Reversi online",
    about: "Style a web game with HTML and CSS, watch it talk to your server, then take it home.",
    widget: "web-game",
    picture: picture("grid", "<,div,>/#,id,{ }/GET,POST,200", 50),
  },
};
