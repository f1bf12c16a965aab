/** What a turtle does, as Python names it. An underscore, or a space, is where a camelCase twin has a capital. */
const ACTIONS =
  "forward,backward,left,right,go to,set x,set y,set heading,home,circle,teleport,pen up,pen down,hide turtle,show turtle,tilt,begin_fill,end_fill,dot,stamp,write";
const SETTINGS = "pen size,speed,pen color,fill color,color,shape,shape size,tilt angle";
const OTHERS =
  "position,xcor,ycor,heading,towards,distance,degrees,radians,is down,is visible,filling,begin_poly,end_poly,get_poly,clear stamp,clear stamps,undo,undo buffer entries,clear,reset";
const SCREEN =
  "bg color,color mode,mode,tracer,delay,setup,screen size,window_width,window_height,set world coordinates,register_shape,get shapes,clear screen,reset screen";
/** A page has no window to name, refresh or keep open. */
const IDLE = "title,update,done,main loop,exit on click,bye";

const plain = (names: string) => names.replaceAll(" ", "").split(",");
export const ACTION_NAMES = plain(ACTIONS);
export const SETTING_NAMES = plain(SETTINGS);
export const SCREEN_NAMES = plain(SCREEN);
export const TURTLE_NAMES = [...ACTION_NAMES, ...SETTING_NAMES, ...plain(OTHERS)];

const SHORT =
  "fd:forward bk:backward back:backward lt:left rt:right setpos:goto setposition:goto setPosition:goto seth:setheading pu:penup up:penup pd:pendown down:pendown width:pensize ht:hideturtle st:showturtle pos:position turtlesize:shapesize addshape:register_shape";

/** Every spelling that TypeScript takes, with the name that it stands for. */
export const SPELLINGS = new Map<string, string>([
  ...[ACTIONS, SETTINGS, OTHERS, SCREEN, IDLE]
    .join(",")
    .split(",")
    .flatMap((words): [string, string][] => {
      const name = words.replaceAll(" ", "");
      return [
        [name, name],
        [words.replace(/[ _](.)/g, (_, letter: string) => letter.toUpperCase()), name],
      ];
    }),
  ...SHORT.split(" ").map((pair) => pair.split(":") as [string, string]),
]);
