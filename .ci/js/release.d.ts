// web/page.py puts this at the top of keeper.js.
declare const RELEASE: string;
