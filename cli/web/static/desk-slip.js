import { $, on } from "./app.js";
import { learn } from "./table.js";

learn($("#slip"));
on("click", "#print", () => print());
